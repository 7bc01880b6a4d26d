#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/simulation/estimate.h"

namespace warpglass {

class EstimateText {
    Q_DECLARE_TR_FUNCTIONS(EstimateText)

public:
    /// How it was made, and how far to trust it.
    static QString note(const Estimate& estimate);
    static QString of(Doubt doubt);
};

}  // namespace warpglass

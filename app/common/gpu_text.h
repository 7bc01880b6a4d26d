#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/gpu/gpu.h"

namespace warpglass {

class GpuText {
    Q_DECLARE_TR_FUNCTIONS(GpuText)

public:
    /// How far to trust a time on this GPU. It belongs beside the time.
    static QString trust(const Gpu& gpu);
};

}  // namespace warpglass

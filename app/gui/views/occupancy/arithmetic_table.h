#pragma once

#include <QCoreApplication>

#include "app/gui/widgets/table.h"
#include "core/scenario/plan.h"

namespace warpglass {

/// The occupancy sum, line by line.
class ArithmeticTable : public Table {
    Q_DECLARE_TR_FUNCTIONS(ArithmeticTable)

public:
    explicit ArithmeticTable(const Look& look);
    void show_launch(const Plan& plan, int index);
};

}  // namespace warpglass

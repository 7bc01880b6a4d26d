#pragma once

#include <QHash>
#include <QStringList>

#include "core/scenario/plan.h"

namespace warpglass {

/// A plan's instructions as people read them. Each is worded once.
class InstructionText {
public:
    void use_plan(const std::shared_ptr<const Plan>& plan);
    /// `fma  %f4, %f2, %f1, %f3`
    QString of(int launch, int pc);

private:
    QString operands(int launch, int pc);

    std::shared_ptr<const Plan> plan_;
    QHash<int, QStringList> ptx_lines_;
    QHash<std::pair<int, int>, QString> texts_;
};

}  // namespace warpglass

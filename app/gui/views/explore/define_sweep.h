#pragma once

#include <functional>
#include <vector>

#include "app/common/defines.h"
#include "core/simulation/sweep.h"

namespace warpglass {

struct DefineSweep {
    std::vector<SweepPoint> points;
    std::vector<int> uncompiled_values;
    bool moves_block = false;
};

/// The launch at `index`, compiled with the macro at a quarter of its value, half, and so on up to four times.
/// A side of the block that equals the macro follows it, as a tile's must. It blocks, and may reject.
DefineSweep sweep_over_define(const Scenario& scenario, int index, const Define& define,
                              const std::function<bool()>& is_cancelled);

}  // namespace warpglass

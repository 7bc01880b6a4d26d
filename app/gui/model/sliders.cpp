#include "app/gui/model/sliders.h"

#include <algorithm>

namespace warpglass {

void move_slider(Launch& launch, const LaunchPlan& planned, Axis axis, int value) {
    if (axis == Axis::Registers) {
        launch.regs = value;
    } else if (axis == Axis::Threads) {
        const bool is_flat = launch.block.dimensions() == 1 && launch.own.block.dimensions() == 1;
        if (is_flat) launch.block = {value};
        if (!is_flat) launch.block.y = std::max(1, value / (launch.block.x * launch.block.z));
    } else if (value == planned.own_smem) {
        launch.smem_what_if.reset();
    } else if (launch.smem_what_if && launch.smem_what_if->per_thread > 0) {
        launch.smem_what_if = SharedSize{0, std::max(1, static_cast<int>(value / launch.block.count()))};
    } else {
        launch.smem_what_if = SharedSize{value};
    }
}

bool has_own_figures(const Launch& launch) {
    return launch.block == launch.own.block && launch.regs == launch.own.regs && !launch.smem_what_if;
}

void return_to_own_figures(Launch& launch) {
    launch.block = launch.own.block;
    launch.regs = launch.own.regs;
    launch.smem_what_if.reset();
}

}  // namespace warpglass

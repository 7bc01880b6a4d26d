#include "core/driver/workload.h"

#include <algorithm>
#include <utility>

namespace warpglass {

Workload::Workload(std::span<Listener* const> listeners) {
    for (Listener* listener : listeners) device.attach(*listener);
}

Workload::Workload(const Plan& plan, std::span<Listener* const> listeners) : Workload(listeners) {
    if (plan.launches.front().sample) device.attach(lazy_fill_.emplace());
    for (const PlannedBuffer& buffer : plan.shared_buffers) allocate(buffer);
    for (int index = 0; index < count_of(plan.launches); ++index) {
        for (const PlannedBuffer& buffer : plan.launches[index].arguments.buffers) {
            if (!buffer.is_shared()) allocate(buffer);
        }
        grids_.push_back(add_launch(plan, index));
    }
}

void Workload::allocate(const PlannedBuffer& buffer) {
    device.add({.address = buffer.address,
                .dense_address = buffer.dense_address,
                .name = buffer.name,
                .is_filled = true,
                .storage = lazy_fill_ ? Bytes(buffer.size()) : buffer.initial_bytes()});
    if (lazy_fill_) lazy_fill_->add(buffer);
}

Grid Workload::add_launch(const Plan& plan, int index) {
    const LaunchPlan& launch = plan.launches[index];
    const Launch& asked = plan.scenario.launches[index];
    Grid grid{.device = device,
              .version = device.version,
              .kernel = launch.kernel,
              .blocks = launch.grid,
              .block = launch.block(),
              .dynamic_smem = launch.dynamic_smem,
              .reconvergence = plan.reconvergence,
              .warp_formation = launch.warp_formation,
              .sms = plan.gpu.timing.sms,
              .warp_slots = plan.gpu.arch.warp_slots(),
              .blocks_per_sm = launch.block_limit,
              .is_as_written = asked.build == Build::AsWritten && asked.program->has_both_builds(),
              .parameters = launch.arguments.parameters,
              .launch = streams.launches(),
              .listeners = device.listeners()};
    if (launch.sample) {
        grid.blocks = launch.sample->whole_grid;
        grid.sampled_ids = launch.sample->ids;
    }
    grid.unordered_with = streams.add_launch(launch.stream);
    load_variables(launch, grid);
    return grid;
}

void Workload::load_variables(const LaunchPlan& launch, Grid& grid) {
    const ptx::Kernel& kernel = *launch.kernel;
    for (const SymbolFill& fill : launch.arguments.symbols) {
        const ptx::Symbol& symbol = kernel.symbols[fill.symbol];
        auto bytes = std::make_shared<const Bytes>(fill.contents.initial_bytes());
        if (symbol.space == ptx::Space::Const) {
            std::ranges::copy(*bytes, device.variable(kernel.file, symbol).begin());
        } else {
            // Earlier launches may still use the variable's old value.
            grid.uploads.push_back({symbol.address, std::move(bytes)});
        }
    }
    grid.constants.resize(kernel.const_bytes);
    for (const ptx::Symbol& symbol : kernel.symbols) {
        const std::span<const std::uint8_t> bytes = device.variable(kernel.file, symbol);
        if (symbol.space == ptx::Space::Const) std::ranges::copy(bytes, grid.constants.data() + symbol.address);
    }
}

Bytes Workload::take_bytes(const PlannedBuffer& buffer) {
    DeviceAllocation& allocation = *device.at_or_below(buffer.address);
    if (buffer.is_shared()) return allocation.storage;
    allocation.bytes = {};
    return std::move(allocation.storage);
}

}  // namespace warpglass

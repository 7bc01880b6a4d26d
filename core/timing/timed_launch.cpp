#include "core/timing/timed_launch.h"

#include <algorithm>
#include <numeric>

#include "core/support/random.h"

namespace warpglass {
namespace {

Bytes initial_bytes(const LaunchPlan& launch, int index) {
    const ptx::Symbol& symbol = launch.kernel->symbols[index];
    Bytes bytes(symbol.bytes);
    std::copy_n(symbol.initial.begin(), std::min(symbol.initial.size(), bytes.size()), bytes.begin());
    for (const SymbolFill& fill : launch.arguments.symbols) {
        if (fill.symbol == index) std::ranges::copy(fill.spec.bytes(symbol.bytes), bytes.begin());
    }
    return bytes;
}

Grid grid_of(const Plan& plan, const LaunchPlan& launch) {
    Grid grid{launch.kernel,
              launch.grid,
              launch.block(),
              launch.dynamic_smem,
              plan.reconvergence,
              plan.gpu.timing.sms,
              plan.gpu.arch.warp_slots(),
              launch.arguments.parameters};
    grid.constants.resize(launch.kernel->const_bytes);
    for (int i = 0; i < count_of(launch.kernel->symbols); ++i) {
        const ptx::Symbol& symbol = launch.kernel->symbols[i];
        if (symbol.space == ptx::Space::Const) {
            std::ranges::copy(initial_bytes(launch, i),
                              grid.constants.begin() + static_cast<std::ptrdiff_t>(symbol.address));
        } else {
            grid.global.add({symbol.address, initial_bytes(launch, i), -1, symbol.name});
        }
    }
    std::uint64_t salt = 0;
    for (const PlannedBuffer& buffer : launch.arguments.buffers) {
        grid.global.add({buffer.address, buffer.spec.bytes(salt++), buffer.parameter});
    }
    return grid;
}

TimedInstruction timed(const ptx::Instruction& instruction, const Timing& timing) {
    TimedInstruction result{.unit = timing.unit_of(instruction.cost),
                            .destination_count = instruction.destination_count,
                            .latency = timing.latency[instruction.cost],
                            .line = instruction.line,
                            .interval = static_cast<float>(timing.interval[instruction.cost])};
    result.is_global_access = result.unit == Unit::LoadStore && instruction.space != ptx::Space::Shared;
    result.is_global_load = result.is_global_access && instruction.opcode == ptx::Opcode::Load;
    for (const auto& operands : {instruction.written(), instruction.read(), std::span(&instruction.guard, 1)}) {
        for (const ptx::Operand& operand : operands) {
            if (operand.is_register()) result.registers[result.register_count++] = operand.reg + 1;
        }
    }
    return result;
}

}  // namespace

TimedLaunch::TimedLaunch(const Plan& whole, int position, LaunchRecord& into)
    : index(position), plan(whole.launches[position]), record(into), executor(grid_of(whole, plan)) {
    for (const ptx::Instruction& instruction : plan.kernel->code) code.push_back(timed(instruction, whole.gpu.timing));
    for (int pc = 0; pc < count_of(code); ++pc) code[pc].starts_private_stretch = executor.starts_private_stretch(pc);
    record.instructions.resize(code.size());
    record.lines.resize(plan.kernel->lines.size());
    if (whole.scenario.seed != 0) {
        order.resize(plan.grid.count());
        std::iota(order.begin(), order.end(), 0);
        Random(whole.scenario.seed + position).shuffle(order);
    }
}

void TimedLaunch::hand_over_results() {
    Grid& grid = executor.grid();
    for (const PlannedBuffer& buffer : plan.arguments.buffers) {
        record.buffers.push_back(
            {buffer.parameter, buffer.spec.type, std::move(grid.global.at_or_below(buffer.address)->bytes)});
    }
    record.output = std::move(grid.output);
}

}  // namespace warpglass

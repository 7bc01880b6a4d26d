#include "core/timing/timed_launch.h"

#include <algorithm>
#include <numeric>

#include "core/support/random.h"

namespace warpglass {
namespace {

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

TimedLaunch::TimedLaunch(const Plan& whole, int position, LaunchRecord& into, std::shared_ptr<Workload> shared)
    : index(position),
      plan(whole.launches[position]),
      record(into),
      workload(shared ? std::move(shared) : std::make_shared<Workload>(whole)),
      executor(workload->grid(position)) {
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
    for (const PlannedBuffer& buffer : plan.arguments.buffers) {
        record.buffers.push_back({buffer.parameter, buffer.spec.type, workload->take_bytes(buffer)});
    }
    record.output = std::move(executor.grid().output);
}

}  // namespace warpglass

#include "core/simulation/roofline.h"

#include <algorithm>

namespace warpglass {
namespace {

int operations_per_lane(const ptx::Instruction& instruction) {
    switch (instruction.opcode) {
        case ptx::Opcode::Add:
        case ptx::Opcode::Sub:
        case ptx::Opcode::Mul: return 1;
        case ptx::Opcode::Mad: return 2;
        default: return 0;
    }
}

EnumArray<Arithmetic, std::int64_t> count_operations(const Run& run) {
    EnumArray<Arithmetic, std::int64_t> counts;
    for (int launch = 0; launch < count_of(run.launches); ++launch) {
        const ptx::Kernel& kernel = *run.plan->launches[launch].kernel;
        for (int pc = 0; pc < kernel.length(); ++pc) {
            const ptx::Instruction& instruction = kernel.code[pc];
            const std::int64_t operations =
                operations_per_lane(instruction) * run.launches[launch].instructions[pc].lanes;
            if (instruction.type == ptx::Type::F32) counts[Arithmetic::Float] += operations;
            if (instruction.type == ptx::Type::F64) counts[Arithmetic::Double] += operations;
            if (ptx::is_integer(instruction.type)) counts[Arithmetic::Integer] += operations;
        }
    }
    return counts;
}

Arithmetic main_arithmetic(const EnumArray<Arithmetic, std::int64_t>& counts) {
    if (counts[Arithmetic::Double] > counts[Arithmetic::Float]) return Arithmetic::Double;
    return counts[Arithmetic::Float] > 0 ? Arithmetic::Float : Arithmetic::Integer;
}

/// Warp multiply-adds that one SM can start in a cycle. Each scheduler has an ALU, and they share the unit for doubles.
double multiply_adds_per_cycle(const Gpu& gpu, Arithmetic arithmetic) {
    if (arithmetic == Arithmetic::Double) return 1 / gpu.timing.interval[Cost::Double];
    return gpu.arch.schedulers / std::max(1.0, gpu.timing.interval[Cost::Fma]);
}

}  // namespace

Roofline roofline_of(const Run& run) {
    constexpr double million = 1e6;
    constexpr double billion = 1e9;
    const Gpu& gpu = run.plan->gpu;
    const EnumArray<Arithmetic, std::int64_t> counts = count_operations(run);
    const Arithmetic arithmetic = main_arithmetic(counts);
    const Traffic& dram = run.activity.traffic[Link::L2ToDram];
    const double per_cycle = 2 * warp_size * multiply_adds_per_cycle(gpu, arithmetic) * gpu.timing.sms;
    return {.arithmetic = arithmetic,
            .operations = counts[arithmetic],
            .dram_bytes = dram.read_bytes + dram.written_bytes,
            .operations_per_second = share(counts[arithmetic], run.time_us) * million,
            .peak_operations_per_second = per_cycle * gpu.timing.core_mhz * million,
            .peak_bytes_per_second = gpu.timing.mem_gbps * billion};
}

}  // namespace warpglass

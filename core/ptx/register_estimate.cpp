#include "core/ptx/register_estimate.h"

#include <algorithm>
#include <cmath>

#include "core/ptx/register_pressure.h"

/// ptxas gives a kernel the registers that its live values need. While more cost no occupancy, it takes more, to
/// start loads early. The weights here were fitted to its counts.
namespace warpglass::ptx {
namespace {

/// Code between barriers and the ends of loops, within which loads can move up.
struct Region {
    int first = 0;
    int end = 0;
    int global_words = 0;  ///< That its loads bring.
    int shared_words = 0;
    bool is_loop = false;
};

bool closes_loop(const Instruction& instruction, int pc) {
    return instruction.opcode == Opcode::Branch && instruction.target <= pc;
}

std::vector<Region> regions_of(const Kernel& kernel) {
    std::vector<bool> starts_region(kernel.length());
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const Instruction& instruction = kernel.code[pc];
        const bool is_barrier = instruction.opcode == Opcode::Barrier || instruction.opcode == Opcode::WarpBarrier;
        if (is_barrier || closes_loop(instruction, pc)) starts_region[pc] = true;
        if (closes_loop(instruction, pc)) starts_region[instruction.target] = true;
    }
    std::vector<Region> regions(1);
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const Instruction& instruction = kernel.code[pc];
        regions.back().is_loop |= closes_loop(instruction, pc) && instruction.target == regions.back().first;
        if (starts_region[pc]) regions.push_back({.first = pc});
        Region& region = regions.back();
        region.end = pc + 1;
        if (instruction.opcode != Opcode::Load) continue;
        const int words = divide_up(instruction.access_bytes(), 4);
        if (instruction.space == Space::Shared) region.shared_words += words;
        if (instruction.space == Space::Global || instruction.space == Space::Generic) region.global_words += words;
    }
    return regions;
}

/// Hardware has no instruction for these, and the routine that does them has values of its own.
bool calls_long_routine(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    return size_of(instruction.type) == 8 &&
           (opcode == Opcode::Div || opcode == Opcode::Rem || opcode == Opcode::Rcp || opcode == Opcode::Sqrt);
}

double needed_at(const Instruction& instruction, const Pressure& live, const Region& region) {
    constexpr double reserved = 4;
    constexpr double per_live_word = 0.9;  // under 1, since ptxas reorders all but volatile accesses
    constexpr double per_uniform_word = 0.5;
    constexpr double for_long_routine = 18;
    constexpr double per_shared_word = 0.25;  // it always reads a tile some way ahead
    constexpr double most_for_shared = 18;
    const double live_words = instruction.is_volatile ? live.per_lane : per_live_word * live.per_lane;
    return reserved + live_words + per_uniform_word * live.uniform +
           std::min(per_shared_word * region.shared_words, most_for_shared) +
           (calls_long_routine(instruction) ? for_long_routine : 0);
}

double useful_at(const Pressure& live, const Region& region) {
    constexpr double reserved = 5;
    constexpr double per_uniform_word = 1.25;
    constexpr double per_shared_word = 0.75;
    constexpr double for_unrolling = 1.5;
    constexpr double most_for_loads = 32;
    const double loads =
        region.global_words * (region.is_loop ? for_unrolling : 1) + per_shared_word * region.shared_words;
    return reserved + live.per_lane + per_uniform_word * live.uniform + std::min(loads, most_for_loads);
}

}  // namespace

void estimate_registers(Kernel& kernel, LiveRanges& ranges) {
    const std::vector<Pressure> pressure = register_pressure(kernel, ranges);
    double needed = 0;
    double useful = 0;
    for (const Region& region : regions_of(kernel)) {
        for (int pc = region.first; pc < region.end; ++pc) {
            needed = std::max(needed, needed_at(kernel.code[pc], pressure[pc], region));
            useful = std::max(useful, useful_at(pressure[pc], region));
        }
    }
    constexpr int most_regs = 255;
    kernel.estimated_regs = std::min(static_cast<int>(std::lround(needed)), most_regs);
    kernel.useful_regs = std::clamp(static_cast<int>(std::lround(useful)), kernel.estimated_regs, most_regs);
}

}  // namespace warpglass::ptx

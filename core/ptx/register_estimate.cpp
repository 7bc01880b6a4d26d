#include "core/ptx/register_estimate.h"

#include <algorithm>
#include <cmath>

#include "core/ptx/register_pressure.h"

/// ptxas gives a kernel the registers that its live values need. While more cost no further occupancy, it takes more,
/// to start work early. The weights here were fitted to its counts.
namespace warpglass::ptx {
namespace {

/// Code between barriers and the ends of loops, within which loads can move up.
struct Region {
    int first = 0;
    int end = 0;
    int shared_words = 0;  ///< That its loads bring.
    int global_words = 0;  ///< The most that they bring between two stores, which they can't pass.
    bool is_loop = false;

    int length() const { return end - first; }
};

void count_loads(Region& region, const Kernel& kernel) {
    int since_store = 0;
    for (int pc = region.first; pc < region.end; ++pc) {
        const Instruction& instruction = kernel.code[pc];
        const bool is_global = instruction.space == Space::Global || instruction.space == Space::Generic;
        if (is_global && writes_memory(instruction.opcode)) since_store = 0;
        if (instruction.opcode != Opcode::Load) continue;
        const int words = divide_up(instruction.access_bytes(), 4);
        if (instruction.space == Space::Shared) region.shared_words += words;
        if (is_global) since_store += words;
        region.global_words = std::max(region.global_words, since_store);
    }
}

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
        regions.back().end = pc + 1;
    }
    for (Region& region : regions) count_loads(region, kernel);
    return regions;
}

/// Hardware has no instruction for these, and the routine that does them has values of its own.
bool calls_long_routine(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    return size_of(instruction.type) == 8 &&
           (opcode == Opcode::Div || opcode == Opcode::Rem || opcode == Opcode::Rcp || opcode == Opcode::Sqrt);
}

/// What it needs beside the values that are live.
double working_room(const Instruction& instruction, const Region& region) {
    constexpr double for_call = 24;  // the calling convention leaves these to the function
    constexpr double for_long_routine = 18;
    constexpr double per_shared_word = 0.45;  // it always reads a tile some way ahead
    constexpr double most_for_shared = 16;
    if (calls_runtime(instruction.opcode)) return for_call;
    if (calls_long_routine(instruction)) return for_long_routine;
    return std::min(per_shared_word * region.shared_words, most_for_shared);
}

double needed_at(const Instruction& instruction, const Pressure& live, const Region& region) {
    constexpr int reserved = 2;
    constexpr int uniform_registers = 63;  // a file of their own, for the whole warp
    const int uniform_overflow = std::max(live.uniform - uniform_registers, 0);
    return reserved + live.per_lane + uniform_overflow + working_room(instruction, region);
}

double for_early_loads(const Region& region) {
    constexpr int longest_unrolled_loop = 32;
    constexpr int trips_unrolled = 4;
    constexpr double per_shared_word = 0.3;  // these come back soon, so fewer are in flight
    constexpr double most = 32;
    const bool is_unrolled = region.is_loop && region.length() <= longest_unrolled_loop;
    const double per_trip = region.global_words + per_shared_word * region.shared_words;
    return std::min(per_trip * (is_unrolled ? trips_unrolled : 1), most);
}

/// Independent arithmetic is interleaved too, and longer code has more of it.
double for_interleaving(const Region& region) {
    constexpr double per_instruction = 0.2;
    constexpr double most = 8;
    return std::min(per_instruction * region.length(), most);
}

double useful_at(const Pressure& live, const Region& region) {
    constexpr double reserved = 4;
    constexpr double per_live_word = 0.8;  // under 1, since it adds less to a kernel that holds much already
    return reserved + per_live_word * live.per_lane + live.uniform + for_early_loads(region) + for_interleaving(region);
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

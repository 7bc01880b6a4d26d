#include "core/ptx/liveness.h"

#include <algorithm>
#include <functional>
#include <queue>

#include "core/support/limits.h"

namespace warpglass::ptx {
namespace {

/// From the first instruction that needs a register to the last.
struct Lifetime {
    int first = 0;
    int last = 0;
};

std::vector<Lifetime> lifetimes_of(const Kernel& kernel, LiveRanges& ranges) {
    std::vector<Lifetime> lifetimes(kernel.registers.size(), {.first = kernel.length()});
    std::int64_t live_values = 0;
    for (int reg = 0; reg < count_of(lifetimes); ++reg) {
        const std::span<const int> live = ranges.of(reg);
        live_values += count_of(live);
        if (live_values > limits::live_values) {
            reject(past_limit(Limit::LiveValues, live_values, limits::live_values).at({kernel.file}));
        }
        for (const std::span<const int> places : {live, std::span(ranges.writes_of(reg))}) {
            for (const int pc : places) {
                lifetimes[reg].first = std::min(lifetimes[reg].first, pc);
                lifetimes[reg].last = std::max(lifetimes[reg].last, pc);
            }
        }
    }
    return lifetimes;
}

/// Linear scan over the registers of one bank. Returns how many rows they take.
int assign_rows(const std::vector<Lifetime>& lifetimes, std::vector<int> regs, std::vector<int>& rows) {
    std::ranges::stable_sort(regs, {}, [&](int reg) { return lifetimes[reg].first; });
    using TakenRow = std::pair<int, int>;  // the last instruction, the row
    std::priority_queue<TakenRow, std::vector<TakenRow>, std::greater<>> taken;
    for (const int reg : regs) {
        rows[reg] = count_of(taken);
        if (!taken.empty() && taken.top().first < lifetimes[reg].first) {
            rows[reg] = taken.top().second;
            taken.pop();
        }
        taken.emplace(lifetimes[reg].last, rows[reg]);
    }
    return count_of(taken);
}

}  // namespace

void allocate_rows(Kernel& kernel, LiveRanges& ranges) {
    const std::vector<Lifetime> lifetimes = lifetimes_of(kernel, ranges);
    std::vector<int> narrow;
    std::vector<int> wide;
    for (int reg = 0; reg < count_of(lifetimes); ++reg) {
        std::vector<int>& bank = size_of(kernel.registers[reg].type) == 8 ? wide : narrow;
        bank.push_back(reg);
    }
    std::vector<int> rows(lifetimes.size());
    kernel.narrow_rows = assign_rows(lifetimes, narrow, rows);
    kernel.wide_rows = assign_rows(lifetimes, wide, rows);
    const auto place = [&](Operand& operand) {
        if (operand.is_register()) operand.row = rows[operand.reg];
    };
    for (Instruction& instruction : kernel.code) {
        place(instruction.guard);
        std::ranges::for_each(instruction.sources, place);
        std::ranges::for_each(instruction.destinations, place);
    }
}

}  // namespace warpglass::ptx

// Under a cap on registers, some values live in local memory: stored when written, and loaded again to be read.

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/timing/draft.h"

namespace warpglass {
namespace {

constexpr double trips_of_a_loop = 8;
constexpr int deepest_loop = 8;
/// A value that was used this few operations ago is still in a register.
constexpr int operations_at_hand = 4;

struct Lifetime {
    int first = -1;
    int last = -1;
    double uses = 0;  ///< Those in loops weigh more.
};

struct Loop {
    int first = 0;
    int last = 0;
};

std::vector<Loop> loops_of(const ptx::Kernel& kernel) {
    std::vector<Loop> loops;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const ptx::Instruction& instruction = kernel.code[pc];
        if (instruction.opcode == ptx::Opcode::Branch && instruction.target <= pc) {
            loops.push_back({instruction.target, pc});
        }
    }
    return loops;
}

std::vector<double> weights_by_pc(const ptx::Kernel& kernel, const std::vector<Loop>& loops) {
    std::vector<int> depths(kernel.length() + 1);
    for (const Loop& loop : loops) {
        ++depths[loop.first];
        --depths[loop.last + 1];
    }
    std::partial_sum(depths.begin(), depths.end(), depths.begin());
    std::vector<double> weights;
    for (const int depth : depths) {
        double weight = 1;
        for (int i = 0; i < std::min(depth, deepest_loop); ++i) weight *= trips_of_a_loop;
        weights.push_back(weight);
    }
    return weights;
}

std::vector<Lifetime> lifetimes_of(const Drafts& drafts, const ptx::Kernel& kernel) {
    const std::vector<Loop> loops = loops_of(kernel);
    const std::vector<double> weights = weights_by_pc(kernel, loops);
    std::vector<Lifetime> lifetimes(kernel.registers.size());
    for (const OperationDraft& draft : drafts) {
        const auto mention = [&](int reg) {
            Lifetime& life = lifetimes[reg];
            if (life.first < 0) life.first = draft.pc;
            life.last = draft.pc;
            life.uses += weights[draft.pc];
        };
        std::ranges::for_each(draft.reads, mention);
        std::ranges::for_each(draft.writes, mention);
    }
    // A value that comes into a loop is needed on every trip.
    for (Lifetime& life : lifetimes) {
        for (auto loop = std::ranges::lower_bound(loops, life.last, {}, &Loop::last); loop != loops.end(); ++loop) {
            if (life.first < loop->first && loop->first <= life.last) life.last = loop->last;
        }
    }
    return lifetimes;
}

int tightest_pc(const std::vector<Lifetime>& lifetimes, const ptx::Kernel& kernel) {
    std::vector<int> live(kernel.length() + 1);
    for (int reg = 0; reg < count_of(lifetimes); ++reg) {
        if (lifetimes[reg].first < 0) continue;
        live[lifetimes[reg].first] += words_of(kernel, reg);
        live[lifetimes[reg].last] -= words_of(kernel, reg);
    }
    std::partial_sum(live.begin(), live.end(), live.begin());
    return static_cast<int>(std::ranges::max_element(live) - live.begin());
}

/// By register, its offset in local memory; -1 for those that stay in registers.
std::vector<int> choose_spills(const Drafts& drafts, const ptx::Kernel& kernel, int spill_bytes) {
    const std::vector<Lifetime> lifetimes = lifetimes_of(drafts, kernel);
    const int tightest = tightest_pc(lifetimes, kernel);
    std::vector<int> live;
    for (int reg = 0; reg < count_of(lifetimes); ++reg) {
        const bool is_live = lifetimes[reg].first <= tightest && tightest < lifetimes[reg].last;
        if (is_live && words_of(kernel, reg) > 0) live.push_back(reg);
    }
    std::ranges::sort(live, {}, [&](int reg) { return std::pair(lifetimes[reg].uses, reg); });

    std::vector<int> offsets(lifetimes.size(), -1);
    int used = 0;
    for (const int reg : live) {
        if (used >= spill_bytes) break;
        offsets[reg] = round_up(kernel.local_bytes, 4) + used;
        used += 4 * words_of(kernel, reg);
    }
    return offsets;
}

}  // namespace

void spill_registers(Drafts& drafts, const ptx::Kernel& kernel, int spill_bytes) {
    if (spill_bytes == 0) return;
    const std::vector<int> offsets = choose_spills(drafts, kernel, spill_bytes);
    std::vector<int> last_use(offsets.size(), -1);
    Drafts with_spills;
    for (int i = 0; i < count_of(drafts); ++i) {
        const OperationDraft& draft = drafts[i];
        const auto add_spill = [&](AccessKind kind, int reg) -> OperationDraft& {
            const AccessPlan access{
                .kind = kind, .is_global = true, .bytes = 4 * words_of(kernel, reg), .offset = offsets[reg]};
            return with_spills.emplace_back(
                OperationDraft{.pc = draft.pc, .stretch = draft.stretch, .cost = Cost::Memory, .access = access});
        };
        for (const int reg : draft.reads) {
            const int before = std::exchange(last_use[reg], i);
            const bool is_at_hand =
                before >= 0 && i - before <= operations_at_hand && drafts[before].stretch == draft.stretch;
            if (offsets[reg] >= 0 && !is_at_hand) add_spill(AccessKind::SpillLoad, reg).writes = {reg};
        }
        with_spills.push_back(draft);
        for (const int reg : draft.writes) {
            last_use[reg] = i;
            if (offsets[reg] >= 0) add_spill(AccessKind::SpillStore, reg).reads = {reg};
        }
    }
    drafts = std::move(with_spills);
}

}  // namespace warpglass

// List scheduling, as an assembler does it: of the operations that could start soonest, take the one with the longest
// chain behind it, as long as there are registers for its result.

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

#include "core/timing/draft.h"

namespace warpglass {
namespace {

using ptx::Instruction;

/// How far an operation can move up.
constexpr int reach = 128;
/// The registers that an assembler spends on early loads, beyond what the code needs in its own order.
constexpr int spare_registers = 20;
/// Shared memory serves all the schedulers, so its accesses are spread out among the arithmetic.
constexpr int warps_sharing_the_unit = 4;

struct Edge {
    int to = 0;
    int delay = 0;
};

struct Node {
    std::vector<Edge> followers;
    std::vector<int> inputs;  ///< The operations whose results it reads.
    int unplaced_leaders = 0;
    int unplaced_readers = 0;
    int words = 0;   ///< Of its results.
    int height = 0;  ///< Cycles from its start to the end of the longest chain behind it.
    int earliest = 0;
};

class StretchOrder {
public:
    StretchOrder(std::span<const OperationDraft> drafts, const ptx::Kernel& kernel, const Timing& timing)
        : drafts_(drafts), kernel_(kernel), timing_(timing), nodes_(drafts.size()) {
        link_registers();
        link_effects();
        for (int i = count_of(nodes_) - 1; i >= 0; --i) {
            Node& node = nodes_[i];
            node.height = drafts_[i].writes.empty() ? 0 : latency_of(i);
            for (const Edge& edge : node.followers) {
                node.height = std::max(node.height, edge.delay + nodes_[edge.to].height);
            }
        }
    }

    void append_to(Drafts& ordered) {
        const int budget = registers_in_own_order() + spare_registers;
        std::vector<int> window;
        int next = 0;
        for (int now = 0; next < count_of(nodes_) || !window.empty(); ++now) {
            while (next < count_of(nodes_) && (window.empty() || next - window.front() < reach))
                window.push_back(next++);
            const int chosen = best_of(window, now, budget);
            now = start_of(chosen, now);
            if (uses_shared_memory(chosen)) shared_free_at_ = now + warps_sharing_the_unit * timing_.lsu_interval;
            place(chosen, now);
            std::erase(window, chosen);
            ordered.push_back(drafts_[chosen]);
        }
    }

private:
    int latency_of(int index) const {
        const OperationDraft& draft = drafts_[index];
        if (draft.cost != Cost::Memory) return timing_.latency[draft.cost];
        if (draft.access.is_spill()) return timing_.l1_latency;
        return draft.access.is_global ? timing_.l2_latency : timing_.shared_latency;
    }

    void link(int from, int to, int delay) {
        if (from < 0 || from == to) return;
        nodes_[from].followers.push_back({to, delay});
        ++nodes_[to].unplaced_leaders;
    }

    void link_registers() {
        struct Value {
            int writer = -1;
            std::vector<int> readers;
        };
        std::unordered_map<int, Value> values;
        for (int i = 0; i < count_of(drafts_); ++i) {
            for (const int reg : drafts_[i].reads) {
                Value& value = values[reg];
                value.readers.push_back(i);
                if (value.writer < 0) continue;
                link(value.writer, i, latency_of(value.writer));
                if (std::ranges::count(nodes_[i].inputs, value.writer) > 0) continue;
                nodes_[i].inputs.push_back(value.writer);
                ++nodes_[value.writer].unplaced_readers;
            }
            for (const int reg : drafts_[i].writes) {
                Value& value = values[reg];
                link(value.writer, i, 1);
                for (const int reader : value.readers) link(reader, i, 1);
                value = {.writer = i};
                nodes_[i].words += words_of(kernel_, reg);
            }
        }
    }

    /// Nothing moves across a branch, a barrier, a call or a reading of the clock.
    bool is_fixed(int index) const {
        const Instruction& instruction = kernel_.code[drafts_[index].pc];
        const bool reads_clock =
            instruction.opcode == ptx::Opcode::ReadSpecial && ptx::reads_time(instruction.special());
        return reads_clock || ptx::is_control(instruction.opcode) || ptx::calls_runtime(instruction.opcode);
    }

    bool accesses_data(int index) const {
        return drafts_[index].cost == Cost::Memory && !drafts_[index].access.is_spill();
    }

    bool may_conflict(const OperationDraft& first, const OperationDraft& second) const {
        const Instruction& a = kernel_.code[first.pc];
        const Instruction& b = kernel_.code[second.pc];
        if (a.is_volatile || b.is_volatile) return true;
        if (a.is_read_only || b.is_read_only) return false;
        if (!ptx::writes_memory(a.opcode) && !ptx::writes_memory(b.opcode)) return false;
        if (a.space != b.space) return a.space == ptx::Space::Generic || b.space == ptx::Space::Generic;
        if (first.address.base != second.address.base) return true;
        const std::int64_t gap = second.address.offset - first.address.offset;
        return gap < std::max(a.access_bytes(), first.access.bytes) &&
               -gap < std::max(b.access_bytes(), second.access.bytes);
    }

    void link_effects() {
        int last_fixed = -1;
        for (int i = 0; i < count_of(drafts_); ++i) {
            link(last_fixed, i, 1);
            if (is_fixed(i)) {
                for (int earlier = last_fixed + 1; earlier < i; ++earlier) link(earlier, i, 1);
                last_fixed = i;
            }
            if (!accesses_data(i)) continue;
            for (int earlier = std::max(0, i - reach); earlier < i; ++earlier) {
                if (accesses_data(earlier) && may_conflict(drafts_[earlier], drafts_[i])) link(earlier, i, 1);
            }
        }
    }

    /// The registers that placing it now would take, less those that it would free.
    int growth_of(int index) const {
        int growth = nodes_[index].unplaced_readers > 0 ? nodes_[index].words : 0;
        for (const int input : nodes_[index].inputs) {
            if (nodes_[input].unplaced_readers == 1) growth -= nodes_[input].words;
        }
        return growth;
    }

    void place(int index, int now) {
        live_words_ += growth_of(index);
        for (const int input : nodes_[index].inputs) --nodes_[input].unplaced_readers;
        for (const Edge& edge : nodes_[index].followers) {
            --nodes_[edge.to].unplaced_leaders;
            nodes_[edge.to].earliest = std::max(nodes_[edge.to].earliest, now + edge.delay);
        }
    }

    int registers_in_own_order() const {
        StretchOrder trial = *this;
        int most = 0;
        for (int i = 0; i < count_of(nodes_); ++i) {
            trial.place(i, 0);
            most = std::max(most, trial.live_words_);
        }
        return most;
    }

    bool uses_shared_memory(int index) const {
        return drafts_[index].cost == Cost::Memory && !drafts_[index].access.is_global;
    }

    int start_of(int index, int now) const {
        return std::max({now, nodes_[index].earliest, uses_shared_memory(index) ? shared_free_at_ : 0});
    }

    int best_of(const std::vector<int>& window, int now, int budget) const {
        const auto rank = [&](int index) { return std::pair(start_of(index, now), -nodes_[index].height); };
        int best = window.front();  // all that it follows is placed
        for (const int index : window) {
            if (nodes_[index].unplaced_leaders > 0 || rank(index) >= rank(best)) continue;
            const int growth = growth_of(index);
            if (growth <= 0 || live_words_ + growth <= budget) best = index;
        }
        return best;
    }

    std::span<const OperationDraft> drafts_;
    const ptx::Kernel& kernel_;
    const Timing& timing_;
    std::vector<Node> nodes_;
    int live_words_ = 0;
    int shared_free_at_ = 0;
};

}  // namespace

void order_for_latency(Drafts& drafts, const ptx::Kernel& kernel, const Timing& timing) {
    Drafts ordered;
    for (auto first = drafts.begin(); first != drafts.end();) {
        const auto last = std::ranges::upper_bound(first, drafts.end(), first->stretch, {}, &OperationDraft::stretch);
        StretchOrder({first, last}, kernel, timing).append_to(ordered);
        first = last;
    }
    drafts = std::move(ordered);
}

}  // namespace warpglass

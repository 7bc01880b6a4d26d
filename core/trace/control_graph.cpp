#include "core/trace/control_graph.h"

#include <algorithm>
#include <ranges>

#include "core/ptx/control_flow.h"

namespace warpglass {
namespace {

using Edges = std::vector<std::vector<int>>;

/// For each instruction, those that can run next.
Edges successors_of(const ptx::Kernel& kernel) {
    const ptx::ControlFlow flow(kernel);
    Edges successors(kernel.length());
    for (int pc = 0; pc < kernel.length(); ++pc) {
        for (const int before : flow.predecessors(pc)) {
            if (std::ranges::count(successors[before], pc) == 0) successors[before].push_back(pc);
        }
    }
    return successors;
}

std::vector<BasicBlock> all_blocks(const ptx::Kernel& kernel, const Edges& successors) {
    std::vector<int> ways_in(kernel.length());
    for (const std::vector<int>& targets : successors) {
        for (const int target : targets) ++ways_in[target];
    }
    std::vector<BasicBlock> blocks;
    for (int pc = 0; pc < kernel.length(); ++pc) {
        const bool only_follows = pc > 0 && ways_in[pc] == 1 && successors[pc - 1] == std::vector{pc};
        if (!only_follows) blocks.push_back({.first_pc = pc});
        blocks.back().last_pc = pc;
    }
    return blocks;
}

/// Each block comes before those that it leads to, except along an edge that closes a loop.
std::vector<int> forward_order(const std::vector<BasicBlock>& blocks) {
    struct Visit {
        int block = 0;
        int edges_done = 0;
    };
    std::vector<int> finished;
    std::vector<bool> is_seen(blocks.size());
    for (int root = 0; root < count_of(blocks); ++root) {
        if (is_seen[root]) continue;
        is_seen[root] = true;
        std::vector<Visit> trail{{root}};
        while (!trail.empty()) {
            Visit& visit = trail.back();
            const std::vector<int>& successors = blocks[visit.block].successors;
            if (visit.edges_done == count_of(successors)) {
                finished.push_back(visit.block);
                trail.pop_back();
                continue;
            }
            const int next = successors[visit.edges_done];
            ++visit.edges_done;
            if (!is_seen[next]) trail.push_back({next});
            is_seen[next] = true;
        }
    }
    std::ranges::reverse(finished);
    return finished;
}

void set_depths(std::vector<BasicBlock>& blocks) {
    std::vector<bool> is_placed(blocks.size());
    for (const int block : forward_order(blocks)) {
        is_placed[block] = true;
        for (const int next : blocks[block].successors) {
            if (!is_placed[next]) blocks[next].depth = std::max(blocks[next].depth, blocks[block].depth + 1);
        }
    }
}

LaneState state_of(const Path& path, LaneMask lanes_above) {
    if (lanes_above == 0) return LaneState::Running;
    if (path.is_blocked()) return LaneState::Blocked;
    return (path.lanes & lanes_above) != 0 ? LaneState::AtJoin : LaneState::Ready;
}

}  // namespace

std::vector<BasicBlock> control_graph(const ptx::Kernel& kernel, const WarpLog& log) {
    const Edges successors = successors_of(kernel);
    std::vector<bool> is_shown(kernel.length());
    for (const WarpStep& step : log.steps) {
        is_shown[step.pc] = true;
        for (const int next : successors[step.pc]) is_shown[next] = true;
    }
    std::vector<BasicBlock> blocks = all_blocks(kernel, successors);
    std::erase_if(blocks, [&](const BasicBlock& block) {
        return std::count(is_shown.begin() + block.first_pc, is_shown.begin() + block.last_pc + 1, true) == 0;
    });
    for (BasicBlock& block : blocks) {
        for (const int pc : successors[block.last_pc]) {
            const int next = block_holding(blocks, pc);
            if (next >= 0) block.successors.push_back(next);
        }
    }
    set_depths(blocks);
    return blocks;
}

int block_holding(const std::vector<BasicBlock>& blocks, int pc) {
    const auto found = std::ranges::lower_bound(blocks, pc, {}, &BasicBlock::last_pc);
    if (found == blocks.end() || found->first_pc > pc) return -1;
    return static_cast<int>(found - blocks.begin());
}

std::vector<LaneGroup> lane_groups(const WarpStep& step) {
    // A lane is where the topmost entry that holds it says.
    std::vector<LaneGroup> groups;
    LaneMask above = 0;
    for (const Path& path : std::views::reverse(step.paths)) {
        const LaneMask standing = path.lanes & ~above;
        if (standing != 0) groups.push_back({path.pc, standing, state_of(path, above)});
        above |= path.lanes;
    }
    return groups;
}

}  // namespace warpglass

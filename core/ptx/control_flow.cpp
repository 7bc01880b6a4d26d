#include "core/ptx/control_flow.h"

#include <algorithm>

namespace warpglass::ptx {
namespace {

std::vector<int> successors_of(const Kernel& kernel, int pc) {
    const Instruction& instruction = kernel.code[pc];
    std::vector<int> next;
    switch (instruction.opcode) {
        case Opcode::Branch: next = {instruction.target}; break;
        case Opcode::BranchTable: next = kernel.branch_tables[instruction.target]; break;
        case Opcode::Exit: next = {kernel.length()}; break;
        case Opcode::Trap:
        case Opcode::TooDeep:
        case Opcode::AssertFail: break;
        default: return {pc + 1};
    }
    if (instruction.guard.exists()) next.push_back(pc + 1);
    return next;
}

std::vector<int> postorder(int root, const std::vector<std::vector<int>>& edges) {
    std::vector<int> order;
    std::vector<bool> seen(edges.size());
    seen[root] = true;
    std::vector<std::pair<int, std::size_t>> stack{{root, 0}};
    while (!stack.empty()) {
        auto& [node, edge] = stack.back();
        if (edge == edges[node].size()) {
            order.push_back(node);
            stack.pop_back();
            continue;
        }
        const int next = edges[node][edge];
        ++edge;
        if (!seen[next]) stack.emplace_back(next, 0);
        seen[next] = true;
    }
    return order;
}

}  // namespace

ControlFlow::ControlFlow(const Kernel& kernel) : successors_(kernel.length() + 1), predecessors_(kernel.length() + 1) {
    for (int pc = 0; pc < kernel.length(); ++pc) {
        successors_[pc] = successors_of(kernel, pc);
        for (const int next : successors_[pc]) predecessors_[next].push_back(pc);
    }
}

std::vector<int> ControlFlow::forward_order() const {
    std::vector<int> order = postorder(0, successors_);
    std::erase(order, exit());
    std::ranges::reverse(order);
    return order;
}

// The iterative algorithm of Cooper, Harvey and Kennedy (2001), on the reversed graph.
std::vector<int> ControlFlow::immediate_post_dominators() const {
    const std::vector<int> order = postorder(exit(), predecessors_);
    std::vector<int> rank(successors_.size(), -1);
    for (int i = 0; i < count_of(order); ++i) rank[order[i]] = i;

    std::vector<int> dominator(successors_.size(), -1);
    dominator[exit()] = exit();
    const auto meet = [&](int a, int b) {
        while (a != b) {
            int& lower = rank[a] < rank[b] ? a : b;
            lower = dominator[lower];
        }
        return a;
    };
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = count_of(order) - 2; i >= 0; --i) {
            int common = -1;
            for (const int next : successors_[order[i]]) {
                if (dominator[next] >= 0) common = common < 0 ? next : meet(common, next);
            }
            changed |= dominator[order[i]] != common;
            dominator[order[i]] = common;
        }
    }
    std::ranges::replace(dominator, -1, exit());
    return dominator;
}

std::vector<bool> ControlFlow::reachable_from(int pc) const {
    std::vector<bool> reached(successors_.size());
    for (std::vector<int> open{pc}; !open.empty();) {
        const int node = open.back();
        open.pop_back();
        for (const int next : successors_[node]) {
            if (!reached[next]) open.push_back(next);
            reached[next] = true;
        }
    }
    return reached;
}

}  // namespace warpglass::ptx

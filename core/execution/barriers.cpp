#include "core/execution/barriers.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/execution/vector.h"

namespace warpglass {
namespace {

using ptx::Instruction;
using ptx::Mode;

/// `bar` must be reached by all threads at one place; `barrier` without `.aligned` need not be.
bool is_aligned(const ptx::Kernel& kernel, int pc) {
    const std::string& text = kernel.texts[pc];
    return text.starts_with("bar.") || text.find(".aligned") != std::string::npos;
}

std::uint64_t reduction(Mode mode, const Barrier& barrier) {
    if (mode == Mode::And) return barrier.votes == barrier.threads ? 1 : 0;
    if (mode == Mode::Or) return barrier.votes > 0 ? 1 : 0;
    return barrier.votes;
}

}  // namespace

void Barriers::reach(const Instruction& instruction, Context& context) {
    Warp& warp = context.warp;
    const int lane = std::countr_zero(context.lanes);
    const bool reduces = instruction.destination_count > 0;
    const bool has_count = instruction.source_count == (reduces ? 3 : 2);
    warp.barrier = static_cast<int>(context.read(instruction.sources[0], lane) % warp.block->barriers.size());
    Barrier& barrier = warp.block->barriers[warp.barrier];

    if (has_count) {
        const auto threads = static_cast<std::uint16_t>(context.read(instruction.sources[1], lane));
        barrier.expected_warps = divide_up<int>(threads, warp_size);
    }
    if (instruction.mode == Mode::Arrive) {
        ++barrier.arrived_warps;
        barrier.passed |= warp_bit(warp.index);
        return;
    }
    if (barrier.pc < 0) barrier.pc = context.pc;
    if (barrier.pc != context.pc && !has_count && is_aligned(*grid_.kernel, context.pc)) {
        throw KernelFault(fault_at(FaultKind::BarrierNotReached, grid_, warp, barrier.pc, lane));
    }
    barrier.threads += std::popcount(context.lanes);
    if (reduces) barrier.votes += std::popcount(truth(context, instruction.read().back()) & context.lanes);
    warp.paths.top().wait = Wait::Barrier;
}

WarpMask Barriers::warp_stopped(Context& context) {
    Block& block = *context.warp.block;
    if (context.warp.status == WarpStatus::AtBarrier) ++block.barriers[context.warp.barrier].arrived_warps;
    const WarpMask freed = open_full(context);
    const auto is_running = [](const Warp* warp) { return warp->status == WarpStatus::Running; };
    if (block.live_warps == 0 || std::ranges::any_of(block.warps, is_running)) return freed;

    // All wait, and no barrier can fill: blame a warp that is not at the first one's.
    const Warp& waiter = **std::ranges::find(block.warps, WarpStatus::AtBarrier, &Warp::status);
    const auto absent = std::ranges::find_if(block.warps, [&](const Warp* warp) {
        return warp->status == WarpStatus::Done || warp->barrier != waiter.barrier;
    });
    const Warp& blamed = absent == block.warps.end() ? waiter : **absent;
    throw KernelFault(fault_at(FaultKind::BarrierNotReached, grid_, blamed, waiter.paths.top().pc - 1, 0));
}

WarpMask Barriers::open_full(Context& context) {
    const Block& block = *context.warp.block;
    WarpMask freed = 0;
    for (int id = 0; id < grid_.kernel->barriers; ++id) {
        const Barrier& barrier = block.barriers[id];
        const int expected = barrier.expected_warps > 0 ? barrier.expected_warps : block.live_warps;
        if (barrier.arrived_warps > 0 && barrier.arrived_warps >= expected) freed |= open(context, id);
    }
    return freed;
}

void Barriers::write_reductions(const Context& opener, Warp& warp, const Barrier& barrier) {
    const Context waiter{grid_, warp, nullptr, nullptr, opener.where, opener.access};
    for (const Path& path : warp.paths.entries()) {
        if (path.wait != Wait::Barrier) continue;
        const Instruction& waited = grid_.kernel->code[path.pc - 1];
        if (waited.destination_count == 0) continue;
        for (const int lane : Bits(path.lanes)) {
            waiter.write(waited.destinations[0], lane, reduction(waited.mode, barrier));
        }
    }
}

WarpMask Barriers::open(Context& context, int id) {
    Block& block = *context.warp.block;
    const Barrier barrier = std::exchange(block.barriers[id], {});
    const bool is_for_whole_block = barrier.expected_warps == 0;
    if (is_for_whole_block && barrier.pc >= 0 && barrier.threads < grid_.block.count()) {
        bypass_check_.check(block, barrier.pc);
    }
    ++grid_.version;
    WarpMask freed = 0;
    for (Warp* warp : block.warps) {
        if (warp->status != WarpStatus::AtBarrier || warp->barrier != id) continue;
        write_reductions(context, *warp, barrier);
        warp->paths.change_waits(Wait::Barrier, Wait::None);
        warp->paths.settle();
        warp->status = WarpStatus::Running;
        freed |= warp_bit(warp->index);
    }
    const WarpMask arrived = is_for_whole_block ? first_warps(count_of(block.warps)) : freed | barrier.passed;
    for (Listener* listener : grid_.listeners) listener->barrier_opened(context, arrived, freed);
    return freed;
}

}  // namespace warpglass

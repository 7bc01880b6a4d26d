#include "core/timing/access_demands.h"

#include <algorithm>
#include <bit>

#include "core/support/processor.h"

namespace warpglass {
namespace {

/// The one wide access that takes the place of this one and its neighbours.
Access widened(const Access& first, const AccessPlan& plan) {
    Access access = first;
    access.bytes = plan.bytes;
    for (std::uint64_t& address : access.addresses) address += plan.offset;
    return access;
}

/// The plan takes no account of branches, which can still give the lanes different addresses.
bool is_done_by_one_lane(const Access& access, const AccessPlan& plan) {
    const int lanes = std::popcount(access.lanes);
    const bool is_joined = plan.joins == Joins::AnyLanes || (plan.joins == Joins::WholeWarps && lanes == warp_size);
    return is_joined && worst_collision(access) == lanes;
}

Route route_of(AccessKind kind, ptx::Space space) {
    if (space == ptx::Space::Shared) return Route::Shared;
    switch (kind) {
        case AccessKind::UncachedLoad: return Route::UncachedLoad;
        case AccessKind::Atomic: return Route::Atomic;
        case AccessKind::Reduction: return Route::Reduction;
        case AccessKind::Store:
        case AccessKind::SpillStore: return space == ptx::Space::Local ? Route::LocalStore : Route::Store;
        case AccessKind::Load:
        case AccessKind::SpillLoad:
        case AccessKind::Constant:
        case AccessKind::None: break;
    }
    return Route::Load;
}

}  // namespace

WARPGLASS_OUT_OF_LINE void AccessDemands::work_out(KnownDemand& into, const Access& access, const AccessPlan& plan,
                                                   bool has_banked_l1) {
    const bool is_atomic = plan.kind == AccessKind::Atomic || plan.kind == AccessKind::Reduction;
    const bool lanes_take_turns = is_atomic && !is_done_by_one_lane(access, plan);
    const int lanes = std::popcount(access.lanes);
    AccessDemand& demand = into.demand;
    demand = {.route = route_of(plan.kind, access.space),
              .is_write = plan.kind != AccessKind::Load && plan.kind != AccessKind::UncachedLoad};
    into.lines.clear();
    if (access.space == ptx::Space::Shared) {
        demand.passes = plan.bytes > 0 ? bank_passes(widened(access, plan)) : bank_passes(access, !lanes_take_turns);
        demand.bytes = lanes * std::max(access.bytes, plan.bytes);
        return;
    }

    Lines lines;
    coalesce(access, lines);
    into.lines.assign(lines.uses.begin(), lines.uses.begin() + lines.count);
    for (LineUse& use : into.lines) use.line -= lines.uses.front().line;
    demand.line_count = lines.count;
    demand.bytes = lines.sectors() * sector_bytes;
    demand.is_partial = lanes * access.bytes * 4 < demand.bytes * 3;
    if (is_atomic) {
        demand.turns = lanes_take_turns ? worst_collision(access) : 1;
    } else if (has_banked_l1) {
        // Such an L1 returns a word per lane in a pass.
        demand.passes = std::max(bank_passes(access), access.bytes * lanes / line_bytes);
    }
}

}  // namespace warpglass

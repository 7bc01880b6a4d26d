#include "core/policies/warp_scheduler.h"

#include "core/policies/ccws.h"
#include "core/policies/gto.h"
#include "core/policies/lrr.h"
#include "core/policies/two_level.h"

namespace warpglass {

std::unique_ptr<WarpScheduler> make_scheduler(SchedulerKind kind, const SchedulerSettings& settings) {
    switch (kind) {
        case SchedulerKind::Lrr: return std::make_unique<LooseRoundRobin>();
        case SchedulerKind::TwoLevel: return std::make_unique<TwoLevel>(settings.pool_size);
        case SchedulerKind::Ccws: return std::make_unique<CacheConscious>(settings);
        case SchedulerKind::Gto:
        case SchedulerKind::Count: break;
    }
    return std::make_unique<GreedyThenOldest>();
}

}  // namespace warpglass

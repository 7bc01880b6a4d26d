#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/execution/footprint.h"
#include "core/timing/issue_plan.h"

namespace warpglass {

enum class Route : std::uint8_t { Shared, Load, UncachedLoad, Atomic, Store, LocalStore, Reduction };

/// What one access asks of the load/store unit.
struct AccessDemand {
    Route route = Route::Load;
    bool is_write = false;
    bool is_partial = false;  ///< It leaves over a quarter of its sectors' bytes alone.
    std::int16_t passes = 1;  ///< Through the banks.
    std::int16_t turns = 1;   ///< An atomic's lanes on one address.
    std::int16_t bytes = 0;
    std::int16_t line_count = 1;  ///< Shared memory counts as one.
};

struct KnownDemand {
    AccessDemand demand;
    std::vector<LineUse> lines;  ///< They count from the first lane's line. Shared memory has none.
};

/// The demands of one operation's latest accesses. One that repeats a pattern, and starts at the same place in a line,
/// asks the same.
class AccessDemands {
public:
    /// `has_banked_l1` is for an L1 that has the banks of shared memory. The answer is good until the next call.
    const KnownDemand& of(const Access& access, const AccessPlan& plan, bool has_banked_l1) {
        // The banks are all alike, so in shared memory it is only the place within a lane's unit that counts.
        const int period = access.space == ptx::Space::Shared ? std::max(access.bytes, plan.bytes) : line_bytes;
        const std::uint64_t phase = access.first_address() & (std::max(period, 4) - 1);
        Known& known = by_sector_[phase / sector_bytes];
        if (access.pattern == 0 || known.pattern != access.pattern || known.phase != phase ||
            known.space != access.space) {
            known.pattern = access.pattern;
            known.phase = phase;
            known.space = access.space;
            work_out(known.answer, access, plan, has_banked_l1);
        }
        return known.answer;
    }

private:
    struct Known {
        std::uint64_t pattern = 0;
        std::uint64_t phase = 0;
        ptx::Space space = ptx::Space::Global;
        KnownDemand answer;
    };

    static void work_out(KnownDemand& into, const Access& access, const AccessPlan& plan, bool has_banked_l1);

    std::array<Known, sectors_per_line> by_sector_;
};

}  // namespace warpglass

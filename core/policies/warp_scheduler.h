#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "core/support/bits.h"
#include "core/support/enum_array.h"

namespace warpglass {

enum class SchedulerKind : std::uint8_t { Gto, Lrr, TwoLevel, Ccws, Count };

inline constexpr auto scheduler_names = spellings<SchedulerKind>({{SchedulerKind::Gto, "gto"},
                                                                  {SchedulerKind::Lrr, "lrr"},
                                                                  {SchedulerKind::TwoLevel, "two-level"},
                                                                  {SchedulerKind::Ccws, "ccws"}});

inline constexpr int most_schedulers = 8;

/// The pool and victim sizes are chosen, not published.
struct SchedulerSettings {
    int pool_size = 8;
    int victim_tags = 16;
    int locality_gain = 4;

    bool operator==(const SchedulerSettings&) const = default;
};

/// When each slot's warp arrived: lower is older.
using WarpAges = std::array<std::int64_t, 64>;

/// What one of an SM's schedulers sees in one cycle.
struct Candidates {
    int scheduler = 0;
    WarpMask eligible = 0;  ///< Never empty.
    WarpMask lively = 0;    ///< Its warps that wait for nothing long: not memory, a barrier or a pause.
};

/// Picks the warps that issue on one SM.
class WarpScheduler {
public:
    WarpScheduler() = default;
    WarpScheduler(const WarpScheduler&) = delete;
    WarpScheduler& operator=(const WarpScheduler&) = delete;
    WarpScheduler(WarpScheduler&&) = delete;
    WarpScheduler& operator=(WarpScheduler&&) = delete;
    virtual ~WarpScheduler() = default;

    static constexpr int nobody = -1;

    /// An eligible slot, or `nobody` to leave the issue slot empty.
    virtual int pick(const Candidates& candidates, const WarpAges& ages) = 0;

    /// `lively` is filled in only for a scheduler that says so here.
    virtual bool reads_liveliness() const { return false; }
    /// `barred_from_loading` is asked only of a scheduler that says so here.
    virtual bool bars_loads() const { return false; }
    /// The active warps that may not issue global loads now. It is asked in each cycle in which any is ready to.
    virtual WarpMask barred_from_loading(WarpMask /*active*/, const WarpAges& /*ages*/, Cycle /*now*/) { return 0; }
    virtual void warp_arrived(int /*slot*/) {}
    /// The two below are called only for a scheduler that says so here.
    virtual bool watches_lines() const { return false; }
    virtual void line_evicted(int /*owner*/, std::uint64_t /*line*/) {}
    virtual void line_missed(int /*slot*/, std::uint64_t /*line*/, Cycle /*now*/) {}
};

std::unique_ptr<WarpScheduler> make_scheduler(SchedulerKind kind, const SchedulerSettings& settings);

/// The first slot of `slots` after `last`, wrapping round.
constexpr int next_in_turn(WarpMask slots, int last) {
    const WarpMask later = slots & ~first_warps(last + 1);
    return std::countr_zero(later != 0 ? later : slots);
}

}  // namespace warpglass

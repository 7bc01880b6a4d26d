#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/support/processor.h"
#include "core/timing/issue_plan.h"
#include "core/trace/logs.h"

namespace warpglass {

/// A wait: until when, and for which operation. It is one number, so that the later of two is their maximum.
class Stall {
public:
    /// The end of a wait whose answer is not known yet. It lies beyond the limit on cycles.
    static constexpr Cycle unknown = (Cycle{1} << 31) - 1;

    Stall() = default;
    Stall(Cycle until, int operation)
        : bits_(static_cast<std::uint64_t>(until) << until_shift | static_cast<std::uint32_t>(operation)) {}
    static Stall for_memory(Cycle until, int operation, Level level) {
        return {std::min(until, unknown), static_cast<int>(level) << level_shift | operation};
    }

    Cycle until() const { return static_cast<Cycle>(bits_ >> until_shift); }
    int operation() const { return static_cast<int>(bits_ & ((1U << level_shift) - 1)); }
    Level level() const { return static_cast<Level>(bits_ >> level_shift & level_mask); }

    /// Takes the other's place if that ends later.
    void extend_to(Stall other) { bits_ = std::max(bits_, other.bits_); }

private:
    static constexpr int level_shift = 28;
    static constexpr std::uint64_t level_mask = 7;
    static constexpr int until_shift = 32;

    std::uint64_t bits_ = 0;
};

/// When an operation has its operands.
struct Hazard {
    Stall loaded;
    Stall computed;
};

/// When each of one warp's registers has its value.
class Scoreboard {
public:
    void reset(int entries) { entries_.assign(entries, {}); }

    std::span<const Stall> entries() const { return entries_; }

    void reserve(const Operation& writer, Stall stall) {
        reserve_first(writer, stall);
        if (writer.has_long_list) [[unlikely]]
            reserve_more(writer, stall);
    }

    Hazard hazard_of(const Operation& next) const {
        const Hazard hazard{loaded_for(next), computed_for(next)};
        if (next.has_long_list) [[unlikely]]
            return with_more(hazard, next);
        return hazard;
    }

    // The same in parts, where no list is long:
    void reserve_first(const Operation& writer, Stall stall) { entries_[writer.results.first[0]] = stall; }
    Stall loaded_for(const Operation& next) const { return latest_of(next.needs_loaded.first); }
    Stall computed_for(const Operation& next) const { return latest_of(next.needs_computed.first); }

private:
    template <class Entries>
    Stall latest_of(const Entries& needs) const {
        Stall latest;
        for (const int entry : needs) latest.extend_to(entries_[entry]);
        return latest;
    }

    WARPGLASS_OUT_OF_LINE void reserve_more(const Operation& writer, Stall stall) {
        for (const int entry : writer.results.more) entries_[entry] = stall;
    }

    WARPGLASS_OUT_OF_LINE Hazard with_more(Hazard hazard, const Operation& next) const {
        hazard.loaded.extend_to(latest_of(next.needs_loaded.more));
        hazard.computed.extend_to(latest_of(next.needs_computed.more));
        return hazard;
    }

    std::vector<Stall> entries_;
};

}  // namespace warpglass

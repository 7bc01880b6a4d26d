#pragma once

#include <algorithm>
#include <cstdint>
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
    Stall(Cycle until, int operation, Level level = Level::None)
        : bits_(static_cast<std::uint64_t>(std::min(until, unknown)) << until_shift |
                static_cast<std::uint64_t>(level) << level_shift | static_cast<std::uint64_t>(operation)) {}
    static Stall for_memory(Cycle until, int operation, Level level) {
        Stall stall(until, operation, level);
        stall.bits_ |= std::uint64_t{1} << memory_shift;
        return stall;
    }

    Cycle until() const { return static_cast<Cycle>(bits_ >> until_shift); }
    int operation() const { return static_cast<int>(bits_ & ((1U << level_shift) - 1)); }
    Level level() const { return static_cast<Level>(bits_ >> level_shift & level_mask); }

    /// Takes the other's place if that ends later.
    void extend_to(Stall other) { bits_ = std::max(bits_, other.bits_); }
    /// Itself if it waits for memory, and else no wait at all.
    Stall if_for_memory() const {
        Stall stall;
        stall.bits_ = (bits_ >> memory_shift & 1) != 0 ? bits_ : 0;
        return stall;
    }

private:
    static constexpr int level_shift = 28;
    static constexpr std::uint64_t level_mask = 7;
    static constexpr int memory_shift = 31;
    static constexpr int until_shift = 32;

    std::uint64_t bits_ = 0;
};

/// When an operation has its operands.
struct Hazard {
    Stall memory;  ///< Those that come from memory.
    Stall all;
};

/// When each of one warp's registers has its value.
class Scoreboard {
public:
    void reset(int registers) { entries_.assign(registers, {}); }

    void prefetch() const { warpglass::prefetch(entries_.data(), entries_.size() * sizeof(Stall)); }

    void reserve(const Operation& writer, Stall stall) {
        writer.results.for_each([&](int reg) { entries_[reg] = stall; });
    }

    Hazard hazard_of(const Operation& next) const {
        Hazard hazard;
        next.needs.for_each([&](int reg) {
            hazard.memory.extend_to(entries_[reg].if_for_memory());
            hazard.all.extend_to(entries_[reg]);
        });
        return hazard;
    }

private:
    std::vector<Stall> entries_;
};

}  // namespace warpglass

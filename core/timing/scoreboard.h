#pragma once

#include <algorithm>
#include <vector>

#include "core/timing/timed_launch.h"

namespace warpglass {

/// When each of one warp's registers has its value.
class Scoreboard {
public:
    /// The time of a load whose answer is not known yet. It lies beyond the limit on cycles.
    static constexpr Cycle unknown = (Cycle{1} << 31) - 1;

    /// The cycles from which an instruction has its operands: those that come from memory, and all of them.
    struct Hazard {
        std::uint32_t memory_until = 0;
        std::uint32_t until = 0;
    };

    /// What wrote a register last. Only a recorder asks.
    struct Cause {
        int pc = 0;
        Level level = Level::None;
    };

    void reset(std::size_t registers, bool keeps_causes) {
        entries_.assign(registers + 1, 0);
        causes_.assign(keeps_causes ? registers + 1 : 0, {});
    }

    void reserve(const TimedInstruction& writer, Cycle ready, bool is_memory) {
        const auto entry = static_cast<std::uint32_t>(std::min(ready, unknown)) | (is_memory ? memory_bit : 0);
        if (writer.destination_count == 1) {
            entries_[writer.registers[0]] = entry;
            return;
        }
        for (const int reg : writer.destinations()) entries_[reg] = entry;
    }

    void note_cause(const TimedInstruction& writer, const Cause& cause) {
        for (const int reg : writer.destinations()) causes_[reg] = cause;
    }

    Hazard hazard_of(const TimedInstruction& next) const {
        std::uint32_t highest = memory_bit;
        std::uint32_t latest = 0;
        const auto look_at = [&](int reg) {
            highest = std::max(highest, entries_[reg]);
            latest = std::max(latest, entries_[reg] & ~memory_bit);
        };
        // Nearly every instruction has at most four registers, and a fixed count needs no branch.
        for (int i = 0; i < 4; ++i) look_at(next.registers[i]);
        for (int i = 4; i < next.register_count; ++i) look_at(next.registers[i]);
        return {highest & ~memory_bit, latest};
    }

    /// Of the wait that lasts until this cycle.
    Cause cause_of(const TimedInstruction& next, Cycle until, bool is_memory) const {
        const std::uint32_t entry = static_cast<std::uint32_t>(until) | (is_memory ? memory_bit : 0);
        return causes_[*std::ranges::find(next.registers, entry, [&](int reg) { return entries_[reg]; })];
    }

private:
    static constexpr std::uint32_t memory_bit = 1U << 31;

    std::vector<std::uint32_t> entries_;  ///< The first belongs to no register, and is always ready.
    std::vector<Cause> causes_;
};

}  // namespace warpglass

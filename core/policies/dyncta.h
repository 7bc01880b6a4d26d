#pragma once

#include <cstdint>

#include "core/support/enum_array.h"

/// Modelled after DYNCTA (Kayiran et al., PACT 2013). The period and thresholds are recalled, so all are settings.
namespace warpglass {

struct DynctaSettings {
    int period = 2048;
    int idle_threshold = 16;
    int low_memory_threshold = 128;
    int high_memory_threshold = 384;

    bool operator==(const DynctaSettings&) const = default;
};

/// Cycles of one period.
struct DynctaCounters {
    int idle = 0;          ///< No warp was ready, and the load/store unit had nothing to do.
    int memory_delay = 0;  ///< The load/store unit's head was blocked.
};

enum class DynctaRule : std::uint8_t { Idle, LightMemory, HeavyMemory, None, Count };

inline constexpr auto dyncta_rule_names = spellings<DynctaRule>({
    {DynctaRule::Idle, "idle"},
    {DynctaRule::LightMemory, "light-memory-delay"},
    {DynctaRule::HeavyMemory, "heavy-memory-delay"},
    {DynctaRule::None, "none"},
});

/// First match wins.
constexpr DynctaRule dyncta_rule(const DynctaCounters& counted, const DynctaSettings& settings) {
    if (counted.idle >= settings.idle_threshold) return DynctaRule::Idle;
    if (counted.memory_delay < settings.low_memory_threshold) return DynctaRule::LightMemory;
    if (counted.memory_delay >= settings.high_memory_threshold) return DynctaRule::HeavyMemory;
    return DynctaRule::None;
}

constexpr int block_change(DynctaRule rule) {
    if (rule == DynctaRule::None) return 0;
    return rule == DynctaRule::HeavyMemory ? -1 : 1;
}

constexpr int dyncta_first_target(int block_limit) { return block_limit > 1 ? block_limit / 2 : 1; }

}  // namespace warpglass

#pragma once

#include <optional>
#include <string>

#include "core/trace/logs.h"

namespace warpglass {

enum class Tab : std::uint8_t { Occupancy, Scheduling, Divergence, Memory, Equalizer, Program, Explore, Count };
inline constexpr auto tab_names = spellings<Tab>({{Tab::Occupancy, "occupancy"},
                                                  {Tab::Scheduling, "scheduling"},
                                                  {Tab::Divergence, "divergence"},
                                                  {Tab::Memory, "memory"},
                                                  {Tab::Equalizer, "equalizer"},
                                                  {Tab::Program, "program"},
                                                  {Tab::Explore, "explore"}});

/// Where a run is looked at from.
struct Viewpoint {
    std::optional<Tab> tab;
    std::string page;  ///< Of that tab; empty for its first.
    int sm = 0;
    WarpId warp;
    /// In the view's own steps. Unset is the start, or when paused, wherever the view has the most to tell.
    std::optional<double> cursor;
    bool is_paused = false;

    bool operator==(const Viewpoint&) const = default;
};

}  // namespace warpglass

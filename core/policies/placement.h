#pragma once

#include <cstdint>
#include <span>

#include "core/support/enum_array.h"

namespace warpglass {

enum class Placement : std::uint8_t { RoundRobin, MostRoom, Count };

inline constexpr auto placement_names = spellings<Placement>({
    {Placement::RoundRobin, "round-robin"},
    {Placement::MostRoom, "most-room"},
});

// `room` holds how many more blocks of the kernel each SM could take. Both return -1 when none has any.

/// The textbooks' rule: the next SM with room after the one served last.
int place_round_robin(std::span<const int> room, int last);

/// What hardware does (Gilman et al., 2020): the SM that could hold the most further blocks.
int place_most_room(std::span<const int> room);

}  // namespace warpglass

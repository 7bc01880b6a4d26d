#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/occupancy/occupancy.h"

namespace warpglass {

/// The three sliders.
enum class Axis : std::uint8_t { Threads, Registers, SharedMemory, Count };

struct Range {
    int least = 0;
    int most = 0;
};

Range range_of(const Architecture& arch, Axis axis);
int value_on(Axis axis, const Demand& demand);
/// `demand` with one slider moved. Shared memory is the block's total, of which as much as before stays static.
Demand moved(Demand demand, Axis axis, int value);

/// A stretch of one slider over which the resident warps don't change.
struct Tread {
    int first = 0;
    int last = 0;
    int blocks = 0;
    int warps = 0;
};

/// Every tread of one slider's range, in order, with the other two held.
std::vector<Tread> staircase(const Architecture& arch, const Demand& demand, Axis axis);

/// Where the nearest change in resident warps lies on either side of the slider's value.
struct Headroom {
    Tread here;
    std::optional<Tread> below;
    std::optional<Tread> above;
};

Headroom headroom(const Architecture& arch, const Demand& demand, Axis axis);

}  // namespace warpglass

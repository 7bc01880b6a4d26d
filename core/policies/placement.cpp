#include "core/policies/placement.h"

#include <algorithm>

#include "core/support/bits.h"

namespace warpglass {

int place_round_robin(std::span<const int> room, int last) {
    for (int step = 1; step <= count_of(room); ++step) {
        const int sm = (last + step) % count_of(room);
        if (room[sm] > 0) return sm;
    }
    return -1;
}

int place_most_room(std::span<const int> room) {
    const auto roomiest = std::ranges::max_element(room);
    return *roomiest > 0 ? static_cast<int>(roomiest - room.begin()) : -1;
}

}  // namespace warpglass

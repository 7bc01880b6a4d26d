#include "core/execution/allocation.h"

#include <algorithm>

#include "core/support/bits.h"

namespace warpglass {
namespace {

/// The heap and the windows of the other spaces lie above the first of these, and variables below the second.
constexpr std::uint64_t end_of_low_addresses = std::uint64_t{1} << 40;
constexpr std::uint64_t start_of_high_addresses = std::uint64_t{1} << 48;

}  // namespace

AddressSpace::Placed AddressSpace::place(std::uint64_t bytes) {
    const std::uint64_t room = round_up(std::max<std::uint64_t>(bytes, 1), alignment);
    if (next_.address < end_of_low_addresses && next_.address + room > end_of_low_addresses) {
        next_.address = start_of_high_addresses;
    }
    const Placed placed = next_;
    next_.address += room + gap;
    next_.dense_address += room;
    if (next_.address >= end_of_low_addresses) next_.address = std::max(next_.address, start_of_high_addresses);
    return placed;
}

void AddressSpace::reserve(std::uint64_t address, std::uint64_t bytes) {
    const bool is_ours = address < end_of_low_addresses || address >= start_of_high_addresses;
    if (is_ours) next_.address = std::max(next_.address, round_up(address + bytes, alignment) + gap);
}

}  // namespace warpglass

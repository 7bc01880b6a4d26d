#include "core/execution/global_memory.h"

#include <algorithm>

#include "core/support/bits.h"

namespace warpglass {
namespace {

constexpr std::uint64_t heap_bytes = 8 << 20;  // CUDA's default
constexpr std::uint64_t heap_unit = 64;

}  // namespace

void GlobalMemory::add(Region region) {
    const auto after = std::ranges::upper_bound(regions_, region.address, {}, &Region::address);
    regions_.insert(after, std::move(region));
}

Region* GlobalMemory::at_or_below(std::uint64_t address) {
    if (regions_.empty()) return nullptr;
    const auto after = std::ranges::upper_bound(regions_, address, {}, &Region::address);
    return &*(after == regions_.begin() ? after : after - 1);
}

const Region* GlobalMemory::nearest(std::uint64_t address) const {
    const auto closest = std::ranges::min_element(regions_, {}, [&](const Region& region) {
        const std::uint64_t end = region.address + region.bytes.size();
        return address < region.address ? region.address - address : std::max(address, end) - end;
    });
    return closest == regions_.end() ? nullptr : &*closest;
}

std::uint64_t GlobalMemory::allocate(std::uint64_t bytes) {
    if (bytes == 0 || bytes > heap_bytes || heap_used_ + round_up(bytes, heap_unit) > heap_bytes) return 0;
    heap_used_ += round_up(bytes, heap_unit);
    const std::uint64_t address = heap_next_;
    heap_next_ += round_up(bytes, heap_unit) + heap_unit;
    add({.address = address, .bytes = Bytes(bytes)});
    return address;
}

bool GlobalMemory::release(std::uint64_t address) {
    const auto found = std::ranges::lower_bound(regions_, address, {}, &Region::address);
    if (address < heap_start || found == regions_.end() || found->address != address) return false;
    heap_used_ -= round_up<std::uint64_t>(found->bytes.size(), heap_unit);
    regions_.erase(found);
    return true;
}

}  // namespace warpglass

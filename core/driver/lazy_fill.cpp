#include "core/driver/lazy_fill.h"

#include <algorithm>

namespace warpglass {
namespace {

constexpr std::uint64_t page_bytes = 4096;

}  // namespace

void LazyFill::add(const PlannedBuffer& buffer) {
    by_address_[buffer.address] = {buffer, std::vector<bool>(divide_up(buffer.size(), page_bytes))};
}

void LazyFill::access(const ptx::Instruction& /*instruction*/, const Context& /*context*/, const MemoryEvent& event) {
    if (event.allocation == nullptr) return;
    const auto found = by_address_.find(event.allocation->address);
    if (found == by_address_.end()) return;
    Pending& pending = found->second;
    const auto fill = [&](std::uint64_t page) {
        if (page >= pending.is_page_filled.size() || pending.is_page_filled[page]) return;
        pending.is_page_filled[page] = true;
        const std::span<std::uint8_t> rest = event.allocation->bytes.subspan(page * page_bytes);
        pending.buffer.fill_part(rest.first(std::min<std::size_t>(rest.size(), page_bytes)), page * page_bytes);
    };
    for (const int lane : Bits(event.access.lanes)) {
        fill(event.offset_of(lane) / page_bytes);
        fill((event.offset_of(lane) + event.access.bytes - 1) / page_bytes);
    }
}

}  // namespace warpglass

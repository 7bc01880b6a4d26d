#include "core/execution/device.h"

#include <algorithm>
#include <cstring>

#include "core/support/bits.h"

namespace warpglass {
namespace {

constexpr std::uint64_t heap_unit = 64;

Bytes initial_bytes(const ptx::Symbol& symbol) {
    Bytes bytes(symbol.bytes);
    std::copy_n(symbol.initial.begin(), std::min(symbol.initial.size(), bytes.size()), bytes.begin());
    return bytes;
}

std::uint64_t distance_to(const DeviceAllocation& allocation, std::uint64_t address) {
    if (address < allocation.address) return allocation.address - address;
    const std::uint64_t end = allocation.address + allocation.bytes.size();
    return std::max(address, end) - end;
}

}  // namespace

DeviceAllocation& Device::allocate(std::uint64_t bytes) {
    Bytes storage(bytes);
    const AddressSpace::Placed placed = buffers_.place(bytes);
    return add({.address = placed.address, .dense_address = placed.dense_address, .storage = std::move(storage)});
}

DeviceAllocation& Device::add(DeviceAllocation allocation) {
    if (allocation.bytes.empty()) allocation.bytes = allocation.storage;
    if (allocation.kind == AllocationKind::Buffer) buffers_.reserve(allocation.address, allocation.bytes.size());
    const auto position = std::ranges::upper_bound(starts_, allocation.address) - starts_.begin();
    starts_.insert(starts_.begin() + position, allocation.address);
    return **allocations_.insert(allocations_.begin() + position,
                                 std::make_unique<DeviceAllocation>(std::move(allocation)));
}

DeviceAllocation& Device::map_host_memory(std::span<std::uint8_t> bytes) {
    const auto address = reinterpret_cast<std::uintptr_t>(bytes.data());
    // It keeps its place within a line, so that alignment is the same in both addresses.
    const std::uint64_t skew = address % AddressSpace::alignment;
    return add({.kind = AllocationKind::Hosted,
                .address = address,
                .dense_address = buffers_.place(skew + bytes.size()).dense_address + skew,
                .is_filled = true,
                .bytes = bytes});
}

bool Device::release(std::uint64_t address, AllocationKind kind) {
    const DeviceAllocation* allocation = at_or_below(address);
    if (allocation == nullptr || allocation->address != address || allocation->kind != kind) return false;
    for (Listener* listener : listeners_) listener->released(*allocation);
    if (kind == AllocationKind::Heap) heap_used_ -= round_up<std::uint64_t>(allocation->bytes.size(), heap_unit);
    const auto position = std::ranges::upper_bound(starts_, address) - starts_.begin() - 1;
    starts_.erase(starts_.begin() + position);
    allocations_.erase(allocations_.begin() + position);
    return true;
}

std::uint64_t Device::allocate_on_heap(std::uint64_t bytes) {
    if (bytes == 0 || bytes > heap_limit_) return 0;
    const std::uint64_t room = round_up(bytes, heap_unit);
    if (heap_used_ + room > heap_limit_) return 0;
    const DeviceAllocation& allocation = add({.kind = AllocationKind::Heap,
                                              .address = heap_start + heap_offset_,
                                              .dense_address = dense_heap_start + heap_offset_,
                                              .storage = Bytes(bytes)});
    heap_used_ += room;
    heap_offset_ += room + heap_unit;
    return allocation.address;
}

std::span<std::uint8_t> Device::variable(const std::string& file, const ptx::Symbol& symbol) {
    if (symbol.space == ptx::Space::Const) {
        Bytes& bytes = constants_[{file, symbol.name}];
        if (std::ssize(bytes) != symbol.bytes) bytes = initial_bytes(symbol);
        return bytes;
    }
    if (const DeviceAllocation* known = find(symbol.address, symbol.bytes)) {
        return {known->at(symbol.address), static_cast<std::size_t>(symbol.bytes)};
    }
    const DeviceAllocation& made = add({.kind = AllocationKind::Variable,
                                        .address = symbol.address,
                                        .dense_address = dense_variables_start + variable_bytes_,
                                        .name = symbol.name,
                                        .is_filled = true,
                                        .storage = initial_bytes(symbol)});
    variable_bytes_ += round_up<std::uint64_t>(symbol.bytes, AddressSpace::alignment);
    return made.bytes;
}

DeviceAllocation* Device::find(std::uint64_t address, std::uint64_t bytes) const {
    DeviceAllocation* allocation = at_or_below(address);
    return allocation != nullptr && allocation->holds(address, bytes) ? allocation : nullptr;
}

DeviceAllocation* Device::at_or_below(std::uint64_t address) const {
    if (starts_.empty()) return nullptr;
    const auto after = std::ranges::upper_bound(starts_, address) - starts_.begin();
    return allocations_[std::max<std::ptrdiff_t>(after - 1, 0)].get();
}

const DeviceAllocation* Device::nearest(std::uint64_t address) const {
    const auto closest = std::ranges::min_element(
        allocations_, {}, [&](const auto& allocation) { return distance_to(*allocation, address); });
    return closest == allocations_.end() ? nullptr : closest->get();
}

bool Device::write(std::uint64_t address, std::span<const std::uint8_t> from) {
    const DeviceAllocation* to = find(address, from.size());
    if (to == nullptr) return false;
    if (!from.empty()) std::memmove(to->at(address), from.data(), from.size());
    for (Listener* listener : listeners_) listener->host_wrote(*to, address - to->address, from.size());
    return true;
}

bool Device::read(std::uint64_t address, std::span<std::uint8_t> into) const {
    const DeviceAllocation* from = find(address, into.size());
    if (from == nullptr) return false;
    if (!into.empty()) std::memmove(into.data(), from->at(address), into.size());
    return true;
}

bool Device::fill(std::uint64_t address, std::uint8_t value, std::uint64_t bytes) {
    const DeviceAllocation* to = find(address, bytes);
    if (to == nullptr) return false;
    std::fill_n(to->at(address), bytes, value);
    for (Listener* listener : listeners_) listener->host_wrote(*to, address - to->address, bytes);
    return true;
}

bool Device::copy(std::uint64_t to, std::uint64_t from, std::uint64_t bytes) {
    const DeviceAllocation* target = find(to, bytes);
    const DeviceAllocation* source = find(from, bytes);
    if (target == nullptr || source == nullptr) return false;
    if (bytes > 0) std::memmove(target->at(to), source->at(from), bytes);
    for (Listener* listener : listeners_) {
        listener->host_copied(*target, to - target->address, *source, from - source->address, bytes);
    }
    return true;
}

}  // namespace warpglass

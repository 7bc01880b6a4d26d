#pragma once

#include <cstdint>
#include <span>

#include "core/execution/context.h"
#include "core/execution/vector.h"

/// From a thread's address to the bytes behind it.
namespace warpglass {

struct LaneRequest {
    ptx::Space space = ptx::Space::Generic;
    std::uint64_t address = 0;
    int bytes = 0;
    bool is_write = false;
};

/// Memory that is contiguous for the simulated thread and for us.
struct Extent {
    std::uint64_t address = 0;
    std::span<std::uint8_t> bytes;
    const DeviceAllocation* allocation = nullptr;

    bool holds(std::uint64_t first, std::uint64_t size) const {
        const std::uint64_t offset = first - address;
        return offset < bytes.size() && offset + size <= bytes.size();
    }
    std::uint8_t* at(std::uint64_t where) const { return bytes.data() + (where - address); }
    /// Its start as the caches see it.
    std::uint64_t dense_address() const { return allocation != nullptr ? allocation->dense_address : address; }
};

/// Turns a generic address into a space, and an address in that space.
inline LaneRequest resolved(LaneRequest request) {
    if (request.space != ptx::Space::Generic) return request;
    // An index a little below a window's start still belongs to that window.
    constexpr std::uint64_t margin = std::uint64_t{1} << 32;
    request.space = ptx::space_at(request.address + margin);
    request.address -= ptx::window_of(request.space);
    return request;
}

/// The memory that the address would be in, if it were in bounds.
inline Extent extent_near(const Context& context, ptx::Space space, std::uint64_t address, int lane) {
    switch (space) {
        case ptx::Space::Shared: return {0, context.warp.block->shared};
        case ptx::Space::Const: return {0, context.grid.constants};
        case ptx::Space::Param: return {0, context.grid.parameters};
        case ptx::Space::Local: {
            const std::size_t size = context.grid.kernel->local_bytes;
            return {0, std::span(context.warp.local).subspan(size * lane, size)};
        }
        default: {
            const DeviceAllocation* allocation = context.grid.device.at_or_below(address);
            if (allocation == nullptr) return {};
            return {allocation->address, allocation->bytes, allocation};
        }
    }
}

/// The memory that holds a resolved request. Throws the fault if the request is out of bounds, misaligned or
/// writes what is read-only.
Extent checked_extent(const Context& context, int lane, const LaneRequest& request);

/// The sums wrap as a W does.
template <class W>
void add_to_row(const W* __restrict from, W offset, std::uint64_t* __restrict into) {
    for (int lane = 0; lane < warp_size; ++lane) into[lane] = from[lane] + offset;
}

/// Each lane's address as the instruction gives it, before it is resolved.
inline void compute_addresses(const ptx::Instruction& instruction, const Context& context, Row<std::uint64_t>& into) {
    const ptx::Operand& base = instruction.sources[0];
    if (base.bank == ptx::Bank::Narrow) {
        add_to_row(context.row<std::uint32_t>(base), static_cast<std::uint32_t>(instruction.offset), into.data());
    } else {
        add_to_row(context.row<std::uint64_t>(base), static_cast<std::uint64_t>(instruction.offset), into.data());
    }
}

/// Tells the listeners of an access whose lanes all lie in `extent`, by their dense addresses.
inline void announce(const ptx::Instruction& instruction, const Context& context, const Access& access,
                     const Extent& extent) {
    if (access.space != ptx::Space::Global && access.space != ptx::Space::Shared) return;
    const MemoryEvent event{access, extent.allocation, extent.bytes, extent.dense_address()};
    for (Listener* listener : context.grid.listeners) listener->access(instruction, context, event);
}

/// Reads through a generic address on behalf of one lane, faulting as a load would.
std::uint64_t read_generic(const Context& context, int lane, std::uint64_t address, int bytes);

}  // namespace warpglass

#include "core/execution/addressing.h"

#include <bit>
#include <cstring>

namespace warpglass {
namespace {

using ptx::Space;

static_assert(std::endian::native == std::endian::little, "simulated memory is copied byte for byte");

[[noreturn]] WARPGLASS_OUT_OF_LINE void fail(FaultKind kind, const Context& context, int lane,
                                             const LaneRequest& request) {
    Fault fault = context.fault(kind, lane);
    fault.space = request.space;
    fault.is_write = request.is_write;
    fault.bytes = request.bytes;
    fault.address = request.address;
    if (request.space != Space::Global) {
        fault.offset = static_cast<std::int32_t>(request.address);
        fault.extent = std::ssize(extent_near(context, request.space, 0, lane).bytes);
    } else if (const DeviceAllocation* allocation = context.grid.device.nearest(request.address)) {
        fault.offset = static_cast<std::int64_t>(request.address - allocation->address);
        fault.extent = std::ssize(allocation->bytes);
        fault.parameter = context.grid.parameter_of(*allocation);
        fault.text = allocation->name;
    }
    throw KernelFault(std::move(fault));
}

}  // namespace

Extent checked_extent(const Context& context, int lane, const LaneRequest& request) {
    const Extent extent = extent_near(context, request.space, request.address, lane);
    if (!extent.holds(request.address, request.bytes)) fail(FaultKind::OutOfBounds, context, lane, request);
    if ((request.address & (request.bytes - 1)) != 0) fail(FaultKind::Misaligned, context, lane, request);
    const bool is_read_only = request.space == Space::Const || request.space == Space::Param;
    if (request.is_write && is_read_only) fail(FaultKind::ReadOnly, context, lane, request);
    return extent;
}

std::uint64_t read_generic(const Context& context, int lane, std::uint64_t address, int bytes) {
    const LaneRequest request = resolved({Space::Generic, address, bytes, false});
    std::uint64_t value = 0;
    std::memcpy(&value, checked_extent(context, lane, request).at(request.address), bytes);
    return value;
}

}  // namespace warpglass

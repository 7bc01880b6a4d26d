#include "core/execution/memory_ops.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "core/execution/scalar.h"
#include "core/execution/vector.h"
#include "core/gpu/timing.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

static_assert(std::endian::native == std::endian::little, "simulated memory is copied byte for byte");

struct Request {
    Space space;
    uint64_t address;
    int bytes;
    bool is_write;
};

/// Memory that is contiguous for the simulated thread and for us.
struct Extent {
    uint64_t address = 0;
    std::span<std::uint8_t> bytes;

    bool holds(uint64_t first, uint64_t last, int size) const {
        return first >= address && last - address < bytes.size() && last - address + size <= bytes.size();
    }
    std::uint8_t* at(uint64_t where) const { return bytes.data() + (where - address); }
};

Extent extent_near(Context& context, Space space, uint64_t address, int lane) {
    switch (space) {
        case Space::Shared: return {0, context.warp.block->shared};
        case Space::Const: return {0, context.grid.constants};
        case Space::Param: return {0, context.grid.parameters};
        case Space::Local: {
            const std::size_t size = context.grid.kernel->local_bytes;
            return {0, std::span(context.warp.local).subspan(size * lane, size)};
        }
        default: {
            Region* region = context.grid.global.at_or_below(address);
            return region == nullptr ? Extent{} : Extent{region->address, region->bytes};
        }
    }
}

[[noreturn]] WARPGLASS_OUT_OF_LINE void fail(FaultKind kind, Context& context, int lane, const Request& request) {
    Fault fault = context.fault(kind, lane);
    fault.space = request.space;
    fault.is_write = request.is_write;
    fault.bytes = request.bytes;
    fault.address = request.address;
    if (request.space != Space::Global) {
        fault.offset = static_cast<std::int32_t>(request.address);
        fault.extent = std::ssize(extent_near(context, request.space, 0, lane).bytes);
    } else if (const Region* region = context.grid.global.nearest(request.address)) {
        fault.offset = static_cast<std::int64_t>(request.address - region->address);
        fault.extent = std::ssize(region->bytes);
        fault.parameter = region->parameter;
        fault.text = region->name;
    }
    throw KernelFault(std::move(fault));
}

Request resolved(Request request) {
    if (request.space == Space::Generic) {
        // An index a little below a window's start still belongs to that window.
        constexpr uint64_t margin = uint64_t{1} << 32;
        request.space = space_at(request.address + margin);
        request.address -= window_of(request.space);
    }
    return request;
}

std::uint8_t* locate(Context& context, int lane, const Request& request) {
    const Extent extent = extent_near(context, request.space, request.address, lane);
    if (!extent.holds(request.address, request.address, request.bytes))
        fail(FaultKind::OutOfBounds, context, lane, request);
    if ((request.address & (request.bytes - 1)) != 0) fail(FaultKind::Misaligned, context, lane, request);
    if (request.is_write && (request.space == Space::Const || request.space == Space::Param)) {
        fail(FaultKind::ReadOnly, context, lane, request);
    }
    return extent.at(request.address);
}

uint64_t load_bytes(const std::uint8_t* from, int size) {
    uint64_t value = 0;
    std::memcpy(&value, from, size);
    return value;
}

uint64_t atomically(const Instruction& instruction, uint64_t old, uint64_t b, uint64_t c) {
    const auto apply = [&](Opcode opcode) {
        return scalar_result({.opcode = opcode, .type = instruction.type}, {old, b})[0];
    };
    b = extended(b, instruction.type);
    switch (instruction.mode) {
        case Mode::And: return old & b;
        case Mode::Or: return old | b;
        case Mode::Xor: return old ^ b;
        case Mode::Add: return apply(Opcode::Add);
        case Mode::Min: return apply(Opcode::Min);
        case Mode::Max: return apply(Opcode::Max);
        case Mode::Inc: return old >= b ? 0 : old + 1;
        case Mode::Dec: return old == 0 || old > b ? b : old - 1;
        case Mode::Cas: return old == b ? c : old;
        default: return b;
    }
}

/// Returns whether memory changed.
bool transfer(const Instruction& instruction, Context& context, int lane, std::uint8_t* bytes) {
    const int size = size_of(instruction.type);
    bool changed = false;
    for (int i = 0; i < instruction.width; ++i, bytes += size) {
        const uint64_t old = extended(load_bytes(bytes, size), instruction.type);
        if (instruction.opcode != Opcode::Load) {
            uint64_t value = context.read(instruction.sources[1 + i], lane);
            if (instruction.opcode == Opcode::Atom) {
                value = atomically(instruction, old, value, context.read(instruction.read().back(), lane));
            }
            std::memcpy(bytes, &value, size);
            changed |= extended(value, instruction.type) != old;
        }
        if (i < instruction.destination_count) context.write(instruction.destinations[i], lane, old);
    }
    return changed;
}

void compute_addresses(const Instruction& instruction, Context& context) {
    Row<uint64_t>& addresses = context.access.addresses;
    const Operand& base = instruction.sources[0];
    if (base.bank == Bank::Narrow) {
        const auto* from = context.row<std::uint32_t>(base);
        const auto offset = static_cast<std::uint32_t>(instruction.offset);
        for (int lane = 0; lane < warp_size; ++lane) addresses[lane] = from[lane] + offset;
    } else {
        Row<uint64_t> sums;
        const auto* from = context.row<uint64_t>(base);
        for (int lane = 0; lane < warp_size; ++lane)
            sums[lane] = from[lane] + static_cast<uint64_t>(instruction.offset);
        addresses = sums;
    }
}

WARPGLASS_OUT_OF_LINE void access_lane_by_lane(const Instruction& instruction, Context& context) {
    compute_addresses(instruction, context);
    Access& access = context.access;
    access.bytes = instruction.access_bytes();
    access.sole_line_sectors = 0;
    access.lanes = 0;
    for (const int lane : Bits(context.lanes)) {
        const Request request =
            resolved({instruction.space, access.addresses[lane], access.bytes, instruction.opcode != Opcode::Load});
        if (transfer(instruction, context, lane, locate(context, lane, request)) && request.space != Space::Local) {
            ++context.grid.version;
        }
        // Lanes that scatter over several spaces are timed by the first lane's.
        if (access.lanes == 0) access.space = request.space;
        if (access.space == request.space) access.lanes |= lane_bit(lane);
        access.addresses[lane] = request.address;
    }
}

/// What one pass over a row of addresses finds.
struct Survey {
    bool is_inside = false;  ///< Every lane is aligned, and within the extent.
    bool is_dense = false;   ///< Each lane follows the one before.
    std::uint8_t sole_line_sectors = 0;
};

template <class W>
Survey survey(const Row<uint64_t>& addresses, const Extent& extent, Space space) {
    const uint64_t first = addresses[0];
    uint64_t gaps = 0;
    uint64_t differences = 0;
    for (int lane = 0; lane < warp_size; ++lane) {
        gaps |= addresses[lane] ^ (first + lane * sizeof(W));
        differences |= addresses[lane] ^ first;
    }
    Survey found{.is_dense = gaps == 0};
    if ((differences | first) % sizeof(W) != 0) return found;
    const uint64_t line = first - first % line_bytes;
    if (differences < line_bytes && extent.holds(line, line, line_bytes)) {
        // Shared memory has no sectors, and a dense row on one line touches them all.
        uint64_t sectors = space == Space::Shared || found.is_dense ? 0xF : 0;
        if (sectors == 0) {
            for (const uint64_t address : addresses)
                sectors |= uint64_t{1} << (address / sector_bytes % sectors_per_line);
        }
        return {true, found.is_dense, static_cast<std::uint8_t>(sectors)};
    }
    const uint64_t last_offset = extent.bytes.size() - sizeof(W);
    uint64_t outside = 0;  // negative if any offset is below 0 or past the last
    for (const uint64_t address : addresses)
        outside |= (address - extent.address) | (last_offset - (address - extent.address));
    found.is_inside = extent.bytes.size() >= sizeof(W) && outside >> 63 == 0;
    return found;
}

template <class W>
void store_row(const W* values, const Extent& extent, bool is_dense, Context& context) {
    const Row<uint64_t>& addresses = context.access.addresses;
    W changes = 0;
    if (is_dense) {
        Row<W> old;
        std::memcpy(old.data(), extent.at(addresses[0]), sizeof old);
        prefetch_next(extent.at(addresses[0]), sizeof old);
        for (int lane = 0; lane < warp_size; ++lane) changes |= old[lane] ^ values[lane];
        std::memcpy(extent.at(addresses[0]), values, sizeof old);
    }
    for (const int lane : Bits(is_dense ? 0 : context.lanes)) {
        W old = 0;
        std::memcpy(&old, extent.at(addresses[lane]), sizeof(W));
        std::memcpy(extent.at(addresses[lane]), &values[lane], sizeof(W));
        changes |= old ^ values[lane];
    }
    if (changes != 0) ++context.grid.version;
}

template <class W>
void load_row(W* into, const Extent& extent, bool is_dense, const Context& context) {
    const Row<uint64_t>& addresses = context.access.addresses;
    Row<W> values;
    if (is_dense) {
        std::memcpy(values.data(), extent.at(addresses[0]), sizeof values);
        prefetch_next(extent.at(addresses[0]), sizeof values);
    } else {
        for (int lane = 0; lane < warp_size; ++lane) std::memcpy(&values[lane], extent.at(addresses[lane]), sizeof(W));
    }
    write_lanes(into, values, context.lanes);
}

/// The common case: whole registers, and every lane aligned and inside one allocation.
template <class W, bool IsStore>
void access_row(const Instruction& instruction, Context& context) {
    compute_addresses(instruction, context);
    Access& access = context.access;
    const int first_lane = std::countr_zero(context.lanes);
    const uint64_t first = access.addresses[first_lane];
    const Request request = resolved({instruction.space, first, sizeof(W), IsStore});
    const Extent extent = extent_near(context, request.space, request.address, first_lane);
    // Lanes that are off repeat the first that is on, so that loops need no mask.
    for (const int lane : Bits(~context.lanes)) access.addresses[lane] = first;
    if (const uint64_t window = first - request.address; window != 0) {
        for (uint64_t& address : access.addresses) address -= window;
    }
    const Survey found = survey<W>(access.addresses, extent, request.space);
    const bool is_shared_by_lanes =
        request.space == Space::Global || request.space == Space::Shared || (!IsStore && request.space != Space::Local);
    if (!is_shared_by_lanes || !found.is_inside) {
        access_lane_by_lane(instruction, context);
        return;
    }
    if constexpr (IsStore) {
        store_row(context.row<W>(instruction.sources[1]), extent, found.is_dense, context);
    } else {
        load_row(context.register_row<W>(instruction.destinations[0]), extent, found.is_dense, context);
    }
    access.space = request.space;
    access.lanes = context.lanes;
    access.bytes = sizeof(W);
    access.sole_line_sectors = found.sole_line_sectors;
}

/// A kernel parameter is the same for every lane.
template <class W>
void load_parameter(const Instruction& instruction, Context& context) {
    const int lane = std::countr_zero(context.lanes);
    const uint64_t address = context.read(instruction.sources[0], lane) + instruction.offset;
    Row<W> values;
    values.fill(
        static_cast<W>(load_bytes(locate(context, lane, {Space::Param, address, sizeof(W), false}), sizeof(W))));
    write_lanes(context.register_row<W>(instruction.destinations[0]), values, context.lanes);
}

template <class W>
Handler row_handler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Store) return vectorized<access_row<W, true>>();
    if (instruction.space == Space::Param && !instruction.sources[0].is_register())
        return vectorized<load_parameter<W>>();
    return vectorized<access_row<W, false>>();
}

}  // namespace

Handler memory_handler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Atom || instruction.width > 1 || instruction.space == Space::Local) {
        return access_lane_by_lane;
    }
    const Operand& data = instruction.opcode == Opcode::Load ? instruction.destinations[0] : instruction.sources[1];
    if (size_of(instruction.type) == 8) return row_handler<uint64_t>(instruction);
    if (size_of(instruction.type) == 4 && data.bank != Bank::Wide) return row_handler<std::uint32_t>(instruction);
    return access_lane_by_lane;
}

uint64_t read_generic(Context& context, int lane, uint64_t address, int bytes) {
    return load_bytes(locate(context, lane, resolved({Space::Generic, address, bytes, false})), bytes);
}

}  // namespace warpglass

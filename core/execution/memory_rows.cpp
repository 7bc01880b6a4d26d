#include "core/execution/memory_rows.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/execution/memory_ops.h"
#include "core/gpu/timing.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

/// What one pass over a row of addresses finds.
struct Survey {
    bool is_inside = false;  ///< Every lane is aligned, and within the extent.
    bool is_dense = false;   ///< Each lane follows the one before.
    std::uint8_t sole_line_sectors = 0;
};

std::uint8_t sectors_touched(const Row<uint64_t>& addresses) {
    uint64_t sectors = 0;
    for (const uint64_t address : addresses) sectors |= uint64_t{1} << (address / sector_bytes % sectors_per_line);
    return static_cast<std::uint8_t>(sectors);
}

template <std::size_t LaneBytes>
Survey survey(const Row<uint64_t>& addresses, const Extent& extent, Space space) {
    const uint64_t first = addresses[0];
    uint64_t gaps = 0;
    uint64_t differences = 0;
    for (int lane = 0; lane < warp_size; ++lane) {
        gaps |= addresses[lane] ^ (first + lane * LaneBytes);
        differences |= addresses[lane] ^ first;
    }
    Survey found{.is_dense = gaps == 0};
    if ((differences | first) % LaneBytes != 0) return found;

    if (differences < line_bytes && extent.holds(first - first % line_bytes, line_bytes)) {
        // Shared memory has no sectors, and a dense row on one line touches them all.
        const bool touches_all = space == Space::Shared || found.is_dense;
        found.sole_line_sectors = touches_all ? 0xF : sectors_touched(addresses);
        found.is_inside = true;
        return found;
    }
    const uint64_t last_offset = extent.bytes.size() - LaneBytes;
    uint64_t outside = 0;  // negative if any offset is below 0 or past the last
    for (const uint64_t address : addresses) {
        const uint64_t offset = address - extent.address;
        outside |= offset | (last_offset - offset);
    }
    found.is_inside = extent.bytes.size() >= LaneBytes && outside >> 63 == 0;
    return found;
}

/// Returns whether memory changed.
template <class W>
bool store_dense(const W* values, std::uint8_t* to) {
    Row<W> old;
    std::memcpy(old.data(), to, sizeof old);
    prefetch_next(to, sizeof old);
    W changes = 0;
    for (int lane = 0; lane < warp_size; ++lane) changes |= old[lane] ^ values[lane];
    std::memcpy(to, values, sizeof old);
    return changes != 0;
}

template <class W>
bool store_scattered(const W* values, const Extent& extent, int element, const Context& context) {
    W changes = 0;
    for (const int lane : Bits(context.lanes)) {
        std::uint8_t* to = extent.at(context.access.addresses[lane]) + element * sizeof(W);
        W old = 0;
        std::memcpy(&old, to, sizeof(W));
        std::memcpy(to, &values[lane], sizeof(W));
        changes |= old ^ values[lane];
    }
    return changes != 0;
}

template <class W, int Width>
void store_rows(const Instruction& instruction, const Extent& extent, bool is_dense, const Context& context) {
    bool changed = false;
    for (int element = 0; element < Width; ++element) {
        const W* values = context.row<W>(instruction.sources[1 + element]);
        if (Width == 1 && is_dense) {
            changed = store_dense(values, extent.at(context.access.addresses[0]));
        } else {
            changed |= store_scattered(values, extent, element, context);
        }
    }
    if (changed) ++context.grid.version;
}

template <class W, int Width>
void load_rows(const Instruction& instruction, const Extent& extent, bool is_dense, const Context& context) {
    const Row<uint64_t>& addresses = context.access.addresses;
    for (int element = 0; element < Width; ++element) {
        Row<W> values;
        if (Width == 1 && is_dense) {
            std::memcpy(values.data(), extent.at(addresses[0]), sizeof values);
            prefetch_next(extent.at(addresses[0]), sizeof values);
        } else {
            for (int lane = 0; lane < warp_size; ++lane) {
                std::memcpy(&values[lane], extent.at(addresses[lane]) + element * sizeof(W), sizeof(W));
            }
        }
        write_lanes(context.register_row<W>(instruction.destinations[element]), values, context.lanes);
    }
}

/// Whether one extent serves all lanes. Each has its own local memory, and a store to a constant must fault.
bool is_common_to_lanes(Space space, bool is_store) {
    if (space == Space::Global || space == Space::Shared) return true;
    return !is_store && space != Space::Local;
}

/// The common case: whole registers, and every lane aligned and inside one allocation.
template <class W, int Width, bool IsStore>
void access_rows(const Instruction& instruction, Context& context) {
    constexpr int lane_bytes = Width * sizeof(W);
    Access& access = context.access;
    compute_addresses(instruction, context, access.addresses);
    const int first_lane = std::countr_zero(context.lanes);
    const uint64_t first = access.addresses[first_lane];
    const LaneRequest request = resolved({instruction.space, first, lane_bytes, IsStore});
    Extent extent = extent_near(context, request.space, request.address, first_lane);

    // Lanes that are off repeat the first that is on, so that loops need no mask.
    for (const int lane : Bits(~context.lanes)) access.addresses[lane] = first;
    // From here on the addresses are dense ones, and outside any window.
    const uint64_t shift = (first - request.address) + (extent.address - extent.dense_address());
    extent.address = extent.dense_address();
    if (shift != 0) {
        for (uint64_t& address : access.addresses) address -= shift;
    }

    const Survey found = survey<lane_bytes>(access.addresses, extent, request.space);
    if (!found.is_inside || !is_common_to_lanes(request.space, IsStore)) {
        access_lane_by_lane(instruction, context);
        return;
    }
    access.space = request.space;
    access.lanes = context.lanes;
    access.bytes = lane_bytes;
    access.sole_line_sectors = found.sole_line_sectors;
    if (!context.grid.listeners.empty()) announce(instruction, context, access, extent);
    if constexpr (IsStore) {
        store_rows<W, Width>(instruction, extent, found.is_dense, context);
    } else {
        load_rows<W, Width>(instruction, extent, found.is_dense, context);
    }
}

/// A kernel parameter is the same for every lane.
template <class W>
void load_parameter(const Instruction& instruction, Context& context) {
    const int lane = std::countr_zero(context.lanes);
    const uint64_t address = context.read(instruction.sources[0], lane) + instruction.offset;
    W value = 0;
    std::memcpy(&value, checked_extent(context, lane, {Space::Param, address, sizeof(W)}).at(address), sizeof(W));
    Row<W> values;
    values.fill(value);
    write_lanes(context.register_row<W>(instruction.destinations[0]), values, context.lanes);
}

template <class W, int Width>
Handler rows_handler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Store) return vectorized<access_rows<W, Width, true>>();
    return vectorized<access_rows<W, Width, false>>();
}

/// Whether each element goes to, or comes from, a row of its own size.
template <class W>
bool fits_rows(const Instruction& instruction) {
    if (size_of(instruction.type) != sizeof(W)) return false;
    const bool is_load = instruction.opcode == Opcode::Load;
    const std::span<const Operand> data = is_load ? instruction.written() : instruction.read().subspan(1);
    const Bank bank = sizeof(W) == 8 ? Bank::Wide : Bank::Narrow;
    const auto fits = [&](const Operand& operand) { return operand.bank == bank || operand.bank == Bank::Constant; };
    return count_of(data) == instruction.width && std::ranges::all_of(data, fits);
}

template <class W>
Handler handler_for_words(const Instruction& instruction) {
    const bool is_parameter = instruction.opcode == Opcode::Load && instruction.space == Space::Param &&
                              !instruction.sources[0].is_register();
    if (is_parameter && instruction.width == 1) return vectorized<load_parameter<W>>();
    if (instruction.width == 1) return rows_handler<W, 1>(instruction);
    if (instruction.width == 2) return rows_handler<W, 2>(instruction);
    if (instruction.width == 4 && sizeof(W) == 4) return rows_handler<std::uint32_t, 4>(instruction);
    return access_lane_by_lane;
}

}  // namespace

Handler memory_handler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Atom || instruction.space == Space::Local) return access_lane_by_lane;
    if (fits_rows<uint64_t>(instruction)) return handler_for_words<uint64_t>(instruction);
    if (fits_rows<std::uint32_t>(instruction)) return handler_for_words<std::uint32_t>(instruction);
    return access_lane_by_lane;
}

}  // namespace warpglass

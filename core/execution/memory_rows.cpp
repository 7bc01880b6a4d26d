#include "core/execution/memory_rows.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/execution/lane_pattern.h"
#include "core/execution/memory_ops.h"
#include "core/gpu/timing.h"

namespace warpglass {
namespace {

using namespace ptx;
using std::uint64_t;

using Layout = LanePattern::Layout;
constexpr int octet = LanePattern::octet;

/// See Access::sole_line_sectors.
std::uint8_t sole_line_sectors(const LanePattern& pattern, uint64_t first, Space space) {
    const uint64_t lowest = first + pattern.lowest();
    const uint64_t highest = first + pattern.highest();
    const bool is_known = (lowest ^ highest) < line_bytes && (pattern.is_gapless() || space == Space::Shared);
    const unsigned sectors = (2U << highest % line_bytes / sector_bytes) - (1U << lowest % line_bytes / sector_bytes);
    return is_known ? static_cast<std::uint8_t>(sectors) : 0;
}

/// `to` is where the first lane's value goes. Returns whether memory changed.
template <class W>
bool store_dense(const W* values, const LanePattern& pattern, std::uint8_t* to) {
    prefetch_next(to, sizeof(Row<W>));
    W changes = 0;
    for (int start = 0; start < warp_size; start += octet) {
        std::uint8_t* const place = to + static_cast<std::ptrdiff_t>(pattern.offsets()[start]);
        std::array<W, octet> old;
        std::memcpy(old.data(), place, sizeof old);
        for (int lane = 0; lane < octet; ++lane) changes |= old[lane] ^ values[start + lane];
        std::memcpy(place, values + start, sizeof old);
    }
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
void store_rows(const Instruction& instruction, const Extent& extent, const LanePattern& pattern,
                const Context& context) {
    bool changed = false;
    for (int element = 0; element < Width; ++element) {
        const W* values = context.row<W>(instruction.sources[1 + element]);
        if (Width == 1 && pattern.layout() == Layout::Dense) {
            changed = store_dense(values, pattern, extent.at(context.access.addresses[0]));
        } else {
            changed |= store_scattered(values, extent, element, context);
        }
    }
    if (changed) ++context.grid.version;
}

/// `from` is where the first lane's value lies.
template <class W>
Row<W> gather(const std::uint8_t* from, const LanePattern& pattern, Layout layout) {
    const auto place_of = [&](int lane) { return from + static_cast<std::ptrdiff_t>(pattern.offsets()[lane]); };
    Row<W> values;
    switch (layout) {
        case Layout::Dense:
            for (int start = 0; start < warp_size; start += octet)
                std::memcpy(&values[start], place_of(start), octet * sizeof(W));
            prefetch_next(from, sizeof values);
            break;
        case Layout::Uniform:
            for (int start = 0; start < warp_size; start += octet) {
                W value = 0;
                std::memcpy(&value, place_of(start), sizeof value);
                std::fill_n(&values[start], octet, value);
            }
            break;
        case Layout::Scattered:
            for (int lane = 0; lane < warp_size; ++lane) std::memcpy(&values[lane], place_of(lane), sizeof(W));
            break;
    }
    return values;
}

template <class W, int Width>
void load_rows(const Instruction& instruction, const std::uint8_t* from, const LanePattern& pattern,
               const Context& context) {
    // One element of a dense row of vectors has gaps.
    const Layout layout = Width > 1 && pattern.layout() == Layout::Dense ? Layout::Scattered : pattern.layout();
    for (int element = 0; element < Width; ++element) {
        write_lanes(context.register_row<W>(instruction.destinations[element]),
                    gather<W>(from + element * sizeof(W), pattern, layout), context.lanes);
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
    const int first_lane = std::countr_zero(context.lanes);
    // A 64-bit register shows the pattern as it is. A 32-bit sum may wrap, so it is made first.
    const bool is_narrow = instruction.sources[0].bank == Bank::Narrow;
    Row<uint64_t> sums;
    if (is_narrow) compute_addresses(instruction, context, sums);
    const uint64_t* bases = is_narrow ? sums.data() : context.row<uint64_t>(instruction.sources[0]);
    const uint64_t offset = is_narrow ? 0 : instruction.offset;
    LanePattern& pattern = *context.patterns[context.pc];
    pattern.follow(bases, bases[first_lane], context.lanes, lane_bytes);

    const LaneRequest request = resolved({instruction.space, bases[first_lane] + offset, lane_bytes, IsStore});
    Extent extent = extent_near(context, request.space, request.address, first_lane);
    const bool is_aligned = pattern.is_aligned() && request.address % lane_bytes == 0;
    const bool is_inside = extent.holds(request.address + pattern.lowest(), lane_bytes) &&
                           extent.holds(request.address + pattern.highest(), lane_bytes) &&
                           extent.holds(request.address, lane_bytes);
    if (!is_aligned || !is_inside || !is_common_to_lanes(request.space, IsStore)) {
        access_lane_by_lane(instruction, context);
        return;
    }

    if (request.space == Space::Global) pattern.note_place(bases[first_lane], extent.at(request.address));

    // From here on the addresses are dense ones, and outside any window.
    const uint64_t first = request.address - extent.address + extent.dense_address();
    extent.address = extent.dense_address();
    Access& access = context.access;
    add_to_row(pattern.offsets().data(), first, access.addresses.data());
    access.space = request.space;
    access.lanes = context.lanes;
    access.bytes = lane_bytes;
    access.pattern = pattern.number();
    access.sole_line_sectors = sole_line_sectors(pattern, first, request.space);
    announce(instruction, context, access, extent);
    if constexpr (IsStore) {
        store_rows<W, Width>(instruction, extent, pattern, context);
    } else {
        load_rows<W, Width>(instruction, extent.at(first), pattern, context);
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

bool is_named_parameter(const Instruction& instruction) {
    return instruction.opcode == Opcode::Load && instruction.space == Space::Param && instruction.width == 1 &&
           instruction.sources[0].bank == Bank::Constant;
}

template <class W>
Handler handler_for_words(const Instruction& instruction) {
    if (is_named_parameter(instruction)) return vectorized<load_parameter<W>>();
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

bool only_reads_parameter(const Instruction& instruction, const Grid& grid) {
    if (!is_named_parameter(instruction) || instruction.cost != Cost::Parameter) return false;
    if (!fits_rows<uint64_t>(instruction) && !fits_rows<std::uint32_t>(instruction)) return false;
    const uint64_t offset = grid.kernel->constants[instruction.sources[0].row] + instruction.offset;
    const auto bytes = static_cast<uint64_t>(instruction.access_bytes());
    return offset % bytes == 0 && offset / bytes < grid.parameters.size() / bytes;
}

}  // namespace warpglass

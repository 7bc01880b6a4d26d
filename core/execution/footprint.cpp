#include "core/execution/footprint.h"

#include <algorithm>
#include <bit>

#include "core/gpu/timing.h"

namespace warpglass {
namespace {

constexpr int bank_bytes = 4;

/// For the lanes that are served together. Each takes a unit of one or more neighbouring banks.
int count_passes(const Access& access, LaneMask lanes, bool broadcasts) {
    const int unit_shift = std::countr_zero(static_cast<unsigned>(std::max(access.bytes, bank_bytes)));
    const std::uint64_t last_unit = (shared_banks * bank_bytes >> unit_shift) - 1;
    std::array<LaneMask, shared_banks> served_by{};
    int passes = 0;
    for (const int lane : Bits(lanes)) {
        const std::uint64_t unit = access.addresses[lane] >> unit_shift;
        LaneMask& on_bank = served_by[unit & last_unit];
        bool is_repeat = false;
        for (const int earlier : Bits(broadcasts ? on_bank : 0))
            is_repeat |= access.addresses[earlier] >> unit_shift == unit;
        if (is_repeat) continue;
        on_bank |= lane_bit(lane);
        passes = std::max(passes, std::popcount(on_bank));
    }
    return passes;
}

/// Those of the lanes that have the first one's address.
LaneMask lanes_like_first(const Access& access, LaneMask lanes) {
    const std::uint64_t address = access.addresses[std::countr_zero(lanes)];
    LaneMask same = 0;
    for (int lane = 0; lane < warp_size; ++lane) same |= LaneMask{access.addresses[lane] == address} << lane;
    return same & lanes;
}

/// Whether every lane has the address of the lane `distance` away, where both are on.
bool comes_in_pairs(const Access& access, int distance) {
    for (const int lane : Bits(access.lanes)) {
        const int partner = lane ^ distance;
        if ((access.lanes & lane_bit(partner)) != 0 && access.addresses[lane] != access.addresses[partner])
            return false;
    }
    return true;
}

/// A pass moves 128 bytes, so 64-bit accesses are served by half-warp and 128-bit ones by quarter-warp. Lanes that
/// read in pairs go twice as many at a time.
int count_wide_passes(const Access& access, bool broadcasts) {
    int group = shared_banks * bank_bytes / access.bytes;
    if (broadcasts && (comes_in_pairs(access, 1) || comes_in_pairs(access, 2))) group *= 2;
    int passes = 0;
    for (int first = 0; first < warp_size; first += group) {
        passes += count_passes(access, access.lanes & first_lanes(group) << first, broadcasts);
    }
    return passes;
}

}  // namespace

int Lines::sectors() const {
    int total = 0;
    for (int i = 0; i < count; ++i) total += sector_count(uses[i].sectors);
    return total;
}

void coalesce(const Access& access, Lines& lines) {
    if (access.sole_line_sectors != 0) {
        lines.uses[0] = {access.first_address() / line_bytes, access.sole_line_sectors};
        lines.count = 1;
        return;
    }
    int count = 0;
    int current = 0;
    std::uint64_t highest = 0;
    std::uint64_t last_sector = ~std::uint64_t{0};
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t sector = access.addresses[lane] / sector_bytes;
        if (sector == last_sector) continue;
        last_sector = sector;
        const std::uint64_t line = sector / sectors_per_line;
        if (count == 0 || lines.uses[current].line != line) {
            // Lanes mostly ascend, and a line above all before it is new without a search.
            for (current = line > highest ? count : 0; current < count && lines.uses[current].line != line;) ++current;
            if (current == count) lines.uses[count++] = {line, 0};
            highest = std::max(highest, line);
        }
        lines.uses[current].sectors |= 1U << (sector % sectors_per_line);
    }
    lines.count = count;
}

int bank_passes(const Access& access, bool broadcasts) {
    if (access.bytes > bank_bytes) return count_wide_passes(access, broadcasts);
    if (!broadcasts) return count_passes(access, access.lanes, false);
    if (access.sole_line_sectors != 0) return 1;
    // Most accesses have no conflict, which shows when every lane's word is the last one written to its bank.
    std::array<std::uint32_t, shared_banks> word_on{};
    const auto word_of = [&](int lane) { return static_cast<std::uint32_t>(access.addresses[lane] / bank_bytes); };
    for (const int lane : Bits(access.lanes)) word_on[word_of(lane) % shared_banks] = word_of(lane);
    std::uint32_t conflicts = 0;
    for (const int lane : Bits(access.lanes)) conflicts |= word_on[word_of(lane) % shared_banks] ^ word_of(lane);
    return conflicts == 0 ? 1 : count_passes(access, access.lanes, true);
}

int distinct_addresses(const Access& access) {
    int count = 0;
    for (LaneMask rest = access.lanes; rest != 0; ++count) rest &= ~lanes_like_first(access, rest);
    return count;
}

int worst_collision(const Access& access) {
    int worst = 0;
    for (LaneMask rest = access.lanes; std::popcount(rest) > worst;) {
        const LaneMask same = lanes_like_first(access, rest);
        worst = std::max(worst, std::popcount(same));
        rest &= ~same;
    }
    return worst;
}

}  // namespace warpglass

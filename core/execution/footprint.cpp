#include "core/execution/footprint.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/gpu/timing.h"

namespace warpglass {
namespace {

constexpr int bank_bytes = 4;

int count_passes(const Access& access, bool broadcasts) {
    std::array<std::uint8_t, shared_banks> passes{};
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t word = access.addresses[lane] / bank_bytes;
        bool is_repeat = false;
        for (const int earlier : Bits(broadcasts ? access.lanes & first_lanes(lane) : 0)) {
            is_repeat |= access.addresses[earlier] / bank_bytes == word;
        }
        if (is_repeat) continue;
        for (int i = 0; i < divide_up(access.bytes, bank_bytes); ++i) ++passes[(word + i) % shared_banks];
    }
    return std::ranges::max(passes);
}

}  // namespace

int Lines::sectors() const {
    int total = 0;
    for (int i = 0; i < count; ++i) total += sector_count(uses[i].sectors);
    return total;
}

void coalesce(const Access& access, Lines& lines) {
    if (access.sole_line_sectors != 0) {
        lines.uses[0] = {access.addresses[std::countr_zero(access.lanes)] / line_bytes, access.sole_line_sectors};
        lines.count = 1;
        return;
    }
    int count = 0;
    int current = 0;
    std::uint64_t highest = 0;
    std::uint64_t last_sector = ~std::uint64_t{0};
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t sector = access.addresses[lane] / sector_bytes;
        if (std::exchange(last_sector, sector) == sector) continue;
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
    if (broadcasts && access.sole_line_sectors != 0) return 1;
    if (!broadcasts || access.bytes > bank_bytes) return count_passes(access, broadcasts);
    // Most accesses have no conflict, which shows when every lane's word is the last one written to its bank.
    std::array<std::uint32_t, shared_banks> word_on{};
    const auto word_of = [&](int lane) { return static_cast<std::uint32_t>(access.addresses[lane] / bank_bytes); };
    for (const int lane : Bits(access.lanes)) word_on[word_of(lane) % shared_banks] = word_of(lane);
    std::uint32_t conflicts = 0;
    for (const int lane : Bits(access.lanes)) conflicts |= word_on[word_of(lane) % shared_banks] ^ word_of(lane);
    return conflicts == 0 ? 1 : count_passes(access, true);
}

int worst_collision(const Access& access) {
    int worst = 0;
    for (LaneMask rest = access.lanes; std::popcount(rest) > worst;) {
        const std::uint64_t address = access.addresses[std::countr_zero(rest)];
        LaneMask same = 0;
        for (const int lane : Bits(rest)) same |= access.addresses[lane] == address ? lane_bit(lane) : 0;
        worst = std::max(worst, std::popcount(same));
        rest &= ~same;
    }
    return worst;
}

}  // namespace warpglass

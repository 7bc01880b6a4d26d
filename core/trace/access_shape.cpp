#include "core/trace/access_shape.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "core/execution/footprint.h"
#include "core/gpu/timing.h"

namespace warpglass {

int SectorShape::moved_bytes() const { return count_of(sectors) * sector_bytes; }

int SectorShape::ideal_sectors() const { return divide_up(used_bytes, sector_bytes); }

SectorShape sector_shape(const Access& access) {
    std::map<std::uint64_t, std::uint32_t> used;
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t address = access.addresses[lane];
        used[address - address % sector_bytes] |= first_lanes(access.bytes) << (address % sector_bytes);
    }
    SectorShape shape;
    std::set<std::uint64_t> lines;
    for (const auto& [address, bytes] : used) {
        shape.sectors.push_back({address, bytes});
        shape.used_bytes += std::popcount(bytes);
        lines.insert(address / line_bytes);
    }
    shape.lines = count_of(lines);
    return shape;
}

BankShape bank_shape(const Access& access, bool is_atomic) {
    const int words_per_lane = divide_up(access.bytes, word_bytes);
    Access side_by_side{.space = access.space, .lanes = access.lanes, .bytes = access.bytes};
    for (const int lane : Bits(access.lanes)) side_by_side.addresses[lane] = std::uint64_t{1} * lane * access.bytes;
    BankShape shape{.passes = bank_passes(access, !is_atomic)};
    shape.ideal_passes = std::min(shape.passes, bank_passes(side_by_side));
    std::set<std::uint64_t> served;
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t word = access.addresses[lane] / word_bytes;
        // Lanes on one word share a pass, unless each needs a turn of its own.
        if (!is_atomic && served.contains(word)) continue;
        served.insert(word);
        for (int i = 0; i < words_per_lane; ++i) ++shape.passes_on[(word + i) % shared_banks];
    }
    return shape;
}

std::vector<int> access_steps(const WarpLog& log) {
    std::vector<int> steps;
    for (int i = 0; i < count_of(log.steps); ++i) {
        const std::optional<Access>& access = log.steps[i].access;
        if (access && (access->space == ptx::Space::Global || access->space == ptx::Space::Shared)) steps.push_back(i);
    }
    return steps;
}

double waste_factor(const ptx::Kernel& kernel, const WarpStep& step) {
    if (step.access->space == ptx::Space::Shared) {
        const BankShape banks = bank_shape(*step.access, kernel.code[step.pc].opcode == ptx::Opcode::Atom);
        return share(banks.passes, banks.ideal_passes);
    }
    const SectorShape sectors = sector_shape(*step.access);
    return share(sectors.sectors.size(), sectors.ideal_sectors());
}

}  // namespace warpglass

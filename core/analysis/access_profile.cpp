#include "core/analysis/access_profile.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/execution/footprint.h"
#include "core/gpu/timing.h"
#include "core/support/processor.h"

namespace warpglass {
namespace {

/// The same access with its distinct addresses side by side, in the order of the lanes that first use them.
Access packed(const Access& access) {
    Access ideal{.space = access.space, .lanes = access.lanes, .bytes = access.bytes};
    std::array<std::uint64_t, warp_size> distinct{};
    std::uint64_t* const first = distinct.data();
    std::uint64_t* last = first;
    std::uint64_t highest = 0;
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t address = access.addresses[lane];
        // Lanes mostly ascend, and an address above all before it is new without a search.
        const std::uint64_t* known = address > highest ? last : std::find(first, last, address);
        if (known == last) {
            *last = address;
            ++last;
        }
        highest = std::max(highest, address);
        ideal.addresses[lane] = (known - first) * access.bytes;
    }
    return ideal;
}

int sectors_of(const Access& access) {
    Lines lines;
    coalesce(access, lines);
    return lines.sectors();
}

AccessCost global_cost(const Access& access) {
    const int sectors = sectors_of(access);
    return {.global_requests = 1, .sectors = sectors, .ideal_sectors = sectors == 1 ? 1 : sectors_of(packed(access))};
}

AccessCost shared_cost(const Access& access, bool broadcasts) {
    const int passes = bank_passes(access, broadcasts);
    const int ideal = passes == 1 ? 1 : std::min(passes, bank_passes(packed(access), broadcasts));
    return {.shared_requests = 1, .bank_passes = passes, .ideal_bank_passes = ideal};
}

WARPGLASS_OUT_OF_LINE AccessCost cost_of(const ptx::Instruction& instruction, const Access& access) {
    const bool broadcasts = instruction.opcode != ptx::Opcode::Atom;
    return access.space == ptx::Space::Shared ? shared_cost(access, broadcasts) : global_cost(access);
}

}  // namespace

AccessCost& AccessCost::operator+=(const AccessCost& more) {
    global_requests += more.global_requests;
    sectors += more.sectors;
    ideal_sectors += more.ideal_sectors;
    shared_requests += more.shared_requests;
    bank_passes += more.bank_passes;
    ideal_bank_passes += more.ideal_bank_passes;
    return *this;
}

Listener* AccessProfile::make_twin() { return twins_.emplace_back(std::make_unique<AccessProfile>()).get(); }

void AccessProfile::launch_began(const Grid& grid) {
    by_instruction_[grid.launch] = std::vector<Tally>(grid.kernel->code.size());
    latest_launch_ = -1;
    for (const auto& twin : twins_) {
        twin->by_instruction_.erase(grid.launch);
        twin->latest_launch_ = -1;
    }
}

void AccessProfile::access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) {
    if (context.grid.launch != latest_launch_) turn_to(context.grid.launch);
    Tally& tally = latest_[context.pc];
    const Access& access = event.access;
    // A pattern costs the same in any sector, and on any bank.
    const bool is_shared = access.space == ptx::Space::Shared;
    const std::uint64_t phase =
        is_shared ? access.first_address() % 4 : sector_bytes + access.first_address() % sector_bytes;
    if (access.pattern == 0 || access.pattern != tally.pattern || phase != tally.phase) {
        tally.pattern = access.pattern;
        tally.phase = phase;
        tally.cost_of_pattern = cost_of(instruction, access);
    }
    tally.total += tally.cost_of_pattern;
}

WARPGLASS_OUT_OF_LINE void AccessProfile::turn_to(int launch) {
    latest_ = by_instruction_.at(launch);
    latest_launch_ = launch;
}

std::vector<AccessCost> AccessProfile::by_line(int launch, const ptx::Kernel& kernel) const {
    std::vector<AccessCost> lines(kernel.lines.size());
    const auto found = by_instruction_.find(launch);
    if (found == by_instruction_.end()) return lines;
    // An access that an optimizer merged has no line, and counts toward the one before it.
    int line = 0;
    for (int pc = 0; pc < kernel.length() && !lines.empty(); ++pc) {
        if (kernel.code[pc].line >= 0) line = kernel.code[pc].line;
        lines[line] += found->second[pc].total;
    }
    for (const auto& twin : twins_) {
        const std::vector<AccessCost> more = twin->by_line(launch, kernel);
        for (std::size_t i = 0; i < lines.size(); ++i) lines[i] += more[i];
    }
    return lines;
}

}  // namespace warpglass

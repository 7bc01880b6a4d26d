#include "core/timing/touched_lines.h"

#include <algorithm>
#include <bit>

#include "core/gpu/timing.h"

namespace warpglass {
namespace {

constexpr int word_bytes = 4;
constexpr int words_per_sector = sector_bytes / word_bytes;

std::uint32_t words_of_sectors(std::uint8_t sectors) {
    std::uint32_t words = 0;
    for (const int sector : Bits(std::uint32_t{sectors}))
        words |= first_lanes(words_per_sector) << (sector * words_per_sector);
    return words;
}

}  // namespace

void TouchedLines::access(const ptx::Instruction& instruction, const Context& /*context*/, const MemoryEvent& event) {
    if (event.allocation == nullptr) return;
    const bool is_write = ptx::writes_memory(instruction.opcode);
    note(event.access, is_write, is_write ? writes_ : reads_);
}

void TouchedLines::note(const Access& access, bool is_write, std::vector<Touch>& into) {
    std::uint64_t line = access.first_address() / line_bytes;
    // Whole sectors are quicker to note. But blocks often write a word each, side by side.
    const bool is_full_warp = access.lanes == first_lanes(warp_size);
    if (access.sole_line_sectors != 0 && (!is_write || is_full_warp)) {
        into.push_back({line, words_of_sectors(access.sole_line_sectors)});
        return;
    }
    const std::uint32_t lane_words = first_lanes(divide_up(access.bytes, word_bytes));
    std::uint32_t words = 0;
    for (const int lane : Bits(access.lanes)) {
        const std::uint64_t address = access.addresses[lane];
        if (address / line_bytes != line) {
            into.push_back({line, words});
            line = address / line_bytes;
            words = 0;
        }
        words |= lane_words << (address % line_bytes / word_bytes);
    }
    into.push_back({line, words});
}

void TouchedLines::clear() {
    reads_.clear();
    writes_.clear();
}

bool TouchedLines::meets_other_group(const Touch& touch, int group, std::span<const Touch> sorted_writes) {
    if (touch.line < sorted_writes.front().line || touch.line > sorted_writes.back().line) return false;
    const auto same_line = std::ranges::equal_range(sorted_writes, touch.line, {}, &Touch::line);
    return std::ranges::any_of(
        same_line, [&](const Touch& write) { return write.group != group && (write.words & touch.words) != 0; });
}

bool TouchedLines::collide(std::span<const TouchedLines* const> groups) {
    std::vector<Touch> writes;
    for (int group = 0; group < count_of(groups); ++group) {
        for (const Touch& write : groups[group]->writes_) writes.push_back({write.line, write.words, group});
    }
    if (writes.empty()) return false;
    std::ranges::sort(writes, {}, [](const Touch& write) { return std::pair(write.line, write.group); });

    // A group's writes to one line lie side by side, and become one.
    std::vector<Touch> merged;
    std::uint32_t earlier_groups_words = 0;
    for (const Touch& write : writes) {
        if (merged.empty() || merged.back().line != write.line) {
            earlier_groups_words = 0;
            merged.push_back(write);
        } else if (merged.back().group != write.group) {
            earlier_groups_words |= merged.back().words;
            merged.push_back(write);
        }
        merged.back().words |= write.words;
        if ((write.words & earlier_groups_words) != 0) return true;
    }
    for (int group = 0; group < count_of(groups); ++group) {
        const auto is_disturbed = [&](const Touch& read) { return meets_other_group(read, group, merged); };
        if (std::ranges::any_of(groups[group]->reads_, is_disturbed)) return true;
    }
    return false;
}

}  // namespace warpglass

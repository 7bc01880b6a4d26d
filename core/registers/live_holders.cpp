#include "core/registers/live_holders.h"

#include <algorithm>

namespace warpglass::registers {

void keep_each_once(std::vector<int>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

std::vector<LiveHolders> find_live_holders(const std::vector<Block>& blocks, const ptx::Kernel& kernel,
                                           ptx::LiveRanges& ranges, const std::vector<Home>& homes) {
    std::vector<int> block_of(kernel.length(), count_of(blocks));
    for (int index = 0; index < count_of(blocks); ++index) {
        for (const Member& member : blocks[index].members) block_of[member.pc] = index;
    }
    std::vector<LiveHolders> live(blocks.size());
    for (int reg = 0; reg < count_of(homes); ++reg) {
        if (homes[reg].size == 0 || ranges.writes_of(reg).empty()) continue;
        int first_writer = count_of(blocks);
        for (const int pc : ranges.writes_of(reg)) first_writer = std::min(first_writer, block_of[pc]);
        for (const int pc : ranges.of(reg)) {
            const int index = block_of[pc];
            if (index == count_of(blocks) || blocks[index].first_pc() != pc) continue;
            // Where some path leaves a value unset, it still takes no register before it is first written.
            const bool may_come_around = std::ranges::count(blocks[index].next, pc) > 0;
            const bool is_set = index > first_writer || (index == first_writer && may_come_around);
            if (is_set) live[index].before.push_back(homes[reg].holder);
        }
    }
    for (LiveHolders& each : live) keep_each_once(each.before);
    for (int index = 0; index < count_of(blocks); ++index) {
        std::vector<int>& after = live[index].after;
        for (const int next : blocks[index].next) {
            const std::vector<int>& needed = live[block_of[next]].before;
            after.insert(after.end(), needed.begin(), needed.end());
        }
        keep_each_once(after);
    }
    return live;
}

}  // namespace warpglass::registers

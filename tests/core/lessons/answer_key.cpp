#include "tests/core/lessons/answer_key.h"

namespace warpglass::test {
namespace {

using enum Measure;

Condition at_least(Measure measure, double least) { return {.measure = measure, .least = least}; }
Condition at_most(Measure measure, double most) { return {.measure = measure, .most = most}; }
Condition between(Measure measure, double least, double most) { return {measure, least, most}; }
Condition exactly(Measure measure, double value) { return {measure, value, value}; }

/// The four clock moves that Equalizer's questions offer, but for the right one.
std::map<int, Condition> clock_moves_but(int right) {
    std::map<int, Condition> moves{{0, at_least(CoreClock, 101)},
                                   {1, at_least(MemoryClock, 101)},
                                   {2, at_most(CoreClock, 99)},
                                   {3, at_most(MemoryClock, 99)}};
    moves.erase(right);
    return moves;
}

}  // namespace

const std::map<std::string, double>& right_numbers() {
    static const std::map<std::string, double> numbers{
        {"1.2", 128 / 32},
        {"2.1", 4},  // 100 threads are three warps and a bit
        {"2.4", 4},  // 3 × 512 < 2000
        {"3.2", 3},  // 40 blocks, 16 at a time
        {"3.3", 1},  // 40 blocks, 40 at a time
        {"4.1", 2048 / 256},
        {"4.2", 50},  // 32 blocks of one warp, in 64 slots
        {"4.3", 2048 / 1024},
        {"4.4", 50},  // 65536 / (256 × 64) = 4 blocks of 8 warps
        {"4.5", 48 / 24},
        {"5.1", 87.5},  // 7 blocks of 8 warps
        {"5.2", 75},    // at 40 registers a scheduler holds 12 warps
        {"5.3", 75},    // 3 blocks of 16 warps
        {"5.4", 100.0 * 32 / 48},
        {"9.4", 0},
        {"11.1", 16},
        {"11.2", 1},
        {"12.1", 1},  // 32 × 4 bytes
        {"12.2", 8},  // 32 × 32 bytes
        {"12.3", 2},  // bytes 32 to 159
        {"12.4", 4},  // 32 lanes on 8 banks
        {"14.1", 1},
        {"14.4", 4},
        {"15.4", 1536 / 256},
        {"17.2", 4 * 2048 * 32 * 4 / 1024},
        {"18.2", 0},
        {"18.3", 2},   // 32 × 8 bytes
        {"19.1", 32},  // lanes write 1024 bytes apart
        {"19.2", 32},  // words 0, 32, 64 and so on
    };
    return numbers;
}

const std::map<std::string, std::map<int, Condition>>& wrong_choices() {
    static const std::map<std::string, std::map<int, Condition>> claims{
        {"2.2", {{1, exactly(RowsPerWarp, 16)}, {2, exactly(RowsPerWarp, 4)}}},
        // The index is 5 more than the size of a block.
        {"2.3", {{0, exactly(BlockThreads, 0)}, {1, exactly(BlockThreads, 1)}, {3, exactly(BlockThreads, 635)}}},
        {"3.4", {{0, at_most(Waves, 1)}}},
        {"3.5", {{1, exactly(OvertakingBlocks, 0)}}},
        {"6.3", {{0, at_least(FastestOccupancy, 80)}}},
        {"7.2", {{1, at_least(IssuesPerCycle, 2)}, {2, exactly(EligibleShare, 0)}}},
        {"7.4", {{0, at_least(MemoryShare, 40)}, {2, at_least(FetchShare, 40)}}},
        {"8.1", {{1, between(IssueSlotUse, 50, 85)}, {2, at_least(IssueSlotUse, 85)}}},
        // Two lost cycles at each switch would leave four warps far from four times as fast.
        {"8.2", {{1, at_most(Speedup, 2.9)}}},
        {"8.5", {{0, at_least(Speedup, 1.5)}}},
        {"9.1", {{0, exactly(WarpEfficiency, 100)}, {2, at_least(SplitWarps, 128)}}},
        {"9.3", {{1, at_least(WarpEfficiency, 50)}, {2, exactly(WarpEfficiency, 100)}}},
        {"10.2", {{0, exactly(Faults, 0)}}},
        {"10.3", {{1, exactly(Faults, 1)}}},
        {"10.4", {{0, exactly(WarpEfficiency, 100)}}},
        {"11.4", {{0, at_most(Speedup, 0.95)}, {2, between(Speedup, 0.95, 1.05)}}},
        {"13.2", {{0, at_most(WarpSpread, 30)}}},
        {"13.4", {{1, at_most(Speedup, 1)}}},
        {"14.2", {{0, at_least(Speedup, 1.8)}}},
        {"14.3", {{1, at_most(Speedup, 1.05)}}},
        {"15.2", {{1, at_most(Speedup, 1)}}},
        {"15.3", {{0, at_least(BlockTarget, 3)}}},
        {"16.2", clock_moves_but(0)},
        {"16.3", clock_moves_but(3)},
        {"16.4", clock_moves_but(1)},
        {"16.5", clock_moves_but(2)},
        {"16.6", {{1, at_least(BlockTarget, 7)}, {2, between(BlockTarget, 5.5, 6.5)}}},
        {"16.8", {{1, at_least(CoreClock, 101)}}},
        {"16.9", {{0, exactly(Outvoted, 0)}, {2, at_least(MemoryClock, 101)}}},
        {"16.11", {{1, at_least(BlockTarget, 5.5)}}},
        // Four SMs of 256 KiB take 4.1 µs to save at 256 GB/s.
        {"17.3", {{0, at_most(UrgentWaitUs, 6)}}},
        {"17.4", {{1, at_most(UrgentWaitUs, 2)}}},
        {"19.4", {{1, at_most(DramUse, 25)}}},
        {"19.5", {{0, at_least(DramUse, 55)}}},
        {"20.1", {{0, exactly(Findings, 0)}}},
        {"20.3", {{0, exactly(Findings, 0)}}},
        {"21.1", {{1, at_least(PassRatio, 2)}, {2, at_most(WarpEfficiency, 90)}}},
        {"21.3", {{0, at_least(SectorRatio, 2)}, {2, at_most(WarpEfficiency, 90)}}},
    };
    return claims;
}

}  // namespace warpglass::test

#include "core/occupancy/occupancy.h"

#include <gtest/gtest.h>

#include "tests/core/occupancy/architecture_named.h"

namespace warpglass::test {
namespace {

TEST(Occupancy, AnswersTheTextbookExercises) {
    const Architecture small = arch("textbook", {{"max_threads_per_sm", "1536"}, {"max_blocks_per_sm", "4"}});
    const Architecture roomy = arch("textbook", {{"smem_per_sm", "96K"}});
    const std::vector<std::tuple<Architecture, Demand, int>> warps{{arch("textbook"), {{256}}, 64},
                                                                   {arch("textbook"), {{32}}, 32},
                                                                   {arch("textbook"), {{1024}}, 64},
                                                                   {arch("textbook"), {{256}, 64}, 32},
                                                                   {arch("textbook"), {{256}, 32, 24576}, 16},
                                                                   {arch("rtx3080"), {{256}}, 48},
                                                                   {arch("rtx3080"), {{32}}, 16},
                                                                   {arch("rtx3080"), {{1024}}, 32},
                                                                   {small, {{128}}, 16},
                                                                   {small, {{256}}, 32},
                                                                   {small, {{512}}, 48},
                                                                   {small, {{1024}}, 32},
                                                                   {arch("textbook"), {{128}, 30}, 64},
                                                                   {arch("textbook"), {{32}, 29}, 32},
                                                                   {arch("textbook"), {{256}, 34}, 56},
                                                                   {arch("sm_80"), {{256}, 34}, 48},
                                                                   {roomy, {{64}, 27, 4096}, 48},
                                                                   {roomy, {{256}, 31, 8192}, 64},
                                                                   {arch("sm_80"), {{512}, 31}, 64},
                                                                   {arch("sm_80"), {{512}, 33}, 48}};
    for (const auto& [gpu, demand, expected] : warps)
        EXPECT_EQ(occupancy(gpu, demand).warps_per_sm, expected) << gpu.family << demand.block.x;
}

TEST(Occupancy, AvoidsTheMistakesOfOtherCalculators) {
    const std::vector<std::tuple<const char*, Demand, int>> blocks{{"sm_80", {{128}, 41}, 10},
                                                                   {"sm_80", {{128}, 43}, 10},
                                                                   {"sm_80", {{224}, 92}, 2},
                                                                   {"sm_89", {{512}, 162}, 0},
                                                                   {"sm_90", {{128}, 32, 16, 232448}, 0},
                                                                   {"sm_90", {{128}, 32, 16, 232432}, 1},
                                                                   {"sm_120", {{32}}, 24},
                                                                   {"sm_120", {.block = {32}, .barriers = 4}, 6},
                                                                   {"sm_20", {{224}, 48}, 2},
                                                                   {"sm_20", {{208}, 48}, 2}};
    for (const auto& [gpu, demand, expected] : blocks) EXPECT_EQ(blocks_per_sm(arch(gpu), demand), expected) << gpu;
    EXPECT_EQ(occupancy(arch("sm_89"), {{512}, 162}).refusal->most_threads, 384);
}

TEST(Occupancy, EqualsEveryProfiledLaunch) {
    const CsvTable table = data_table("profiled-launches.csv");
    ASSERT_GT(table.rows.size(), 60U);
    for (const CsvRow& row : table.rows) {
        const auto cell = [&](int column) { return std::stoi(row.cells[column]); };
        const Occupancy result =
            occupancy(arch(row.cells[0].c_str()), {{cell(1)}, cell(2), cell(3), cell(4), 0, cell(5)});
        EXPECT_EQ(result.resources[Resource::Registers].limit, cell(6)) << row.line;
        EXPECT_EQ(result.resources[Resource::Warps].limit, cell(7)) << row.line;
        EXPECT_EQ(result.warps_per_sm, cell(8)) << row.line;
    }
}

}  // namespace
}  // namespace warpglass::test

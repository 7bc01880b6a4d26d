#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

constexpr int threads = 64 * 256;

/// `a` holds ones, and `zeros` zeros that the compiler can't know.
warpglass::Run run_on(const std::string& gpu, const std::string& statement) {
    const auto program = cuda_program(
        "__global__ void k(int* total, int* a, int* zeros) { __shared__ int s[32];"
        "int i = blockIdx.x * blockDim.x + threadIdx.x;" +
        statement + "}");
    Scenario scenario =
        scenario_of(program, {64}, {256}, {"i32[2]", "i32[16384]:ones", "i32[16384]"}, Build::Optimized);
    scenario.gpu = gpu;
    return ok(simulate(scenario));
}

/// The L2 takes about a cycle for each lane that reaches it.
bool lanes_take_turns(const std::string& gpu, const std::string& statement) {
    return run_on(gpu, statement).cycles > threads / 3;
}

TEST(Atomics, OneLaneDoesAWarpsIntegerAtomicOnAnAddressThatIsSureToBeCommon) {
    for (const char* gpu : {"t4", "rtx3080"}) {
        EXPECT_FALSE(lanes_take_turns(gpu, "atomicAdd(total, 1);"));
        EXPECT_FALSE(lanes_take_turns(gpu, "a[i] = atomicAdd(total, a[i]);"));
        EXPECT_FALSE(lanes_take_turns(gpu, "atomicMax(total + zeros[0], a[i]);"));
    }
    EXPECT_EQ(values<int>(run_on("t4", "atomicAdd(total, 1);"), 0)[0], threads);
}

TEST(Atomics, OthersGoLaneByLane) {
    EXPECT_TRUE(lanes_take_turns("rtx3080", "atomicAdd(total + zeros[i], 1);"));
    EXPECT_TRUE(lanes_take_turns("rtx3080", "atomicAdd((float*)total, 1.0f);"));
    EXPECT_TRUE(lanes_take_turns("rtx3080", "a[i] = atomicMax(total, a[i]);"));
    EXPECT_TRUE(lanes_take_turns("rtx3080", "atomicAdd((unsigned long long*)total, (unsigned long long)a[i]);"));
}

TEST(Atomics, BeforeAmpereOnlyAWholeWarpCanSumItsValues) {
    const std::string most_lanes = "if (i % 32 != 0) atomicAdd(total, a[i]);";
    EXPECT_TRUE(lanes_take_turns("t4", most_lanes));
    EXPECT_FALSE(lanes_take_turns("rtx3080", most_lanes));
    EXPECT_FALSE(lanes_take_turns("t4", "if (i % 32 != 0) atomicAdd(total, 1);"));
}

TEST(Atomics, FromAmpereOnAddingOneToASharedWordTakesOnePass) {
    const auto passes_per_warp = [](const std::string& gpu, int amount) {
        const auto run = run_on(gpu, fmt::format("atomicAdd(s + zeros[i], {});", amount));
        return run.activity.traffic[Link::SmToShared].busy_cycles / (threads / 32.0);
    };
    EXPECT_EQ(passes_per_warp("a100", 1), 1);
    EXPECT_EQ(passes_per_warp("a100", 2), 32);
    EXPECT_EQ(passes_per_warp("v100", 1), 32);
}

}  // namespace
}  // namespace warpglass::test

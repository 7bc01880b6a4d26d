#include <gtest/gtest.h>

#include "core/gpu/catalog.h"
#include "core/occupancy/advice.h"
#include "core/occupancy/staircase.h"
#include "core/occupancy/steps.h"
#include "core/support/random.h"
#include "tests/support/support.h"

#if __has_include(<cuda_occupancy.h>)
#include <cuda_occupancy.h>
#define HAS_NVIDIA_CALCULATOR
#endif

namespace warpglass::test {
namespace {

Architecture arch(const char* name, const Overrides& edits = {}) {
    return ok(with_overrides(ok(find_gpu(name)), edits)).arch;
}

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

TEST(Occupancy, StepsSayWhenPlainDivisionDiffers) {
    const auto steps = worked_steps(arch("sm_80"), {{256}, 34});
    const auto remark = std::ranges::find(steps, StepKind::PlainDivision, &Step::kind);
    ASSERT_NE(remark, steps.end());
    EXPECT_EQ(remark->figures, (std::vector<std::int64_t>{65536, 8704, 7, 6}));
    EXPECT_EQ(std::ranges::count(worked_steps(arch("textbook"), {{256}, 34}), StepKind::PlainDivision, &Step::kind), 0);
}

TEST(Advice, StaircasesAreExactAtBothEndsOfEveryTread) {
    for (const Gpu& gpu : gpu_catalog()) {
        for (const Demand& demand : {Demand{{192}, 40, 1000}, Demand{{96}, 24, 0, 0, 12, 16384}}) {
            for (const Axis axis : every<Axis>()) {
                for (const Tread& tread : staircase(gpu.arch, demand, axis)) {
                    for (const int value : {tread.first, tread.last})
                        ASSERT_EQ(blocks_per_sm(gpu.arch, moved(demand, axis, value)), tread.blocks) << gpu.id << value;
                }
            }
        }
    }
}

TEST(Advice, AGridMayBeLongOnlyInX) {
    EXPECT_FALSE(grid_refusal(arch("a100"), {70000, 65535}));
    EXPECT_EQ(grid_refusal(arch("a100"), {1, 70000}).value().amount, 70000);
    EXPECT_TRUE(grid_refusal(arch("a100"), {1, 1, 65536}));
    EXPECT_TRUE(grid_refusal(arch("sm_20"), {70000}));
}

TEST(Advice, GivesHeadroomSharedMemoryBudgetsAndWaves) {
    const Headroom room = headroom(arch("sm_80"), {{256}, 34}, Axis::Registers);
    EXPECT_EQ(room.below->last, 32);
    EXPECT_EQ(room.above->first, 41);
    EXPECT_EQ(most_dynamic_smem(arch("sm_86"), {{256}, 32, 1024}, 2), 102400 / 2 - 2048);
    EXPECT_EQ(most_dynamic_smem(arch("sm_86"), {{256}}, 7), std::nullopt);
    EXPECT_EQ(waves(80, 8, 4).tail_blocks, 16);
    EXPECT_EQ(suggest(ok(find_gpu("rtx3080")), {}).ties, (std::vector{96, 128, 192, 256, 384, 512, 768}));
}

#ifdef HAS_NVIDIA_CALCULATOR

struct NvidiaLaunch {
    cudaOccDeviceProp device;
    cudaOccFuncAttributes kernel;
    cudaOccDeviceState state;
    Gpu gpu;
    Demand demand;
};

/// On any GPU that the header knows, which is all but Fermi and the textbook's.
NvidiaLaunch random_launch(Random& random) {
    NvidiaLaunch made;
    while (made.gpu.arch.major < 3) made.gpu = gpu_catalog()[random.between(0, count_of(gpu_catalog()) - 1)];
    Architecture& limits = made.gpu.arch;
    if (random.between(0, 4) == 0) limits.max_threads_per_sm = 32 * random.between(32, 96);
    if (random.between(0, 4) == 0) limits.regs_per_sm = 32768 * random.between(2, 5);
    const auto sometimes = [&](int most) {
        return random.between(0, 1) * random.between(0, most >> random.between(0, 4));
    };
    made.demand = {{random.between(1, 1056)},
                   random.between(0, limits.max_regs_per_thread >> random.between(0, 2)),
                   sometimes(49152),
                   sometimes(limits.smem_per_block_optin + 2000)};
    made.demand.barriers = random.between(0, 16) >> random.between(0, 3);
    if (limits.is_volta_or_later()) {
        made.state.carveoutConfig = random.between(-1, 100);
        if (made.state.carveoutConfig >= 0) made.demand.carveout = limits.smem_per_sm * made.state.carveoutConfig / 100;
    } else if (limits.major == 3 && random.between(0, 1) == 0) {
        made.state.cacheConfig = CACHE_PREFER_L1;
        made.demand.carveout = 0;
    }
    cudaOccDeviceProp& device = made.device;
    device.computeMajor = limits.major;
    device.computeMinor = limits.minor;
    device.maxThreadsPerBlock = made.kernel.maxThreadsPerBlock = 1024;
    device.maxThreadsPerMultiprocessor = limits.max_threads_per_sm;
    device.regsPerBlock = limits.max_regs_per_block;
    device.regsPerMultiprocessor = limits.regs_per_sm;
    device.warpSize = warp_size;
    device.sharedMemPerBlock = limits.smem_per_block_default;
    device.sharedMemPerMultiprocessor = limits.smem_per_sm;
    device.sharedMemPerBlockOptin = limits.smem_per_block_optin;
    device.reservedSharedMemPerBlock = limits.reserved_smem_per_block;
    device.numSms = made.gpu.timing.sms;
    made.kernel.numRegs = made.demand.regs;
    made.kernel.sharedSizeBytes = made.demand.static_smem;
    made.kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    made.kernel.maxDynamicSharedSizeBytes = limits.smem_per_block_optin - made.demand.static_smem;
    made.kernel.numBlockBarriers = made.demand.barriers;
    return made;
}

TEST(Occupancy, EqualsNvidiasCalculator) {
    Random random(1);
    for (int compared = 0; compared < 120'000;) {
        const NvidiaLaunch launch = random_launch(random);
        const Demand& demand = launch.demand;
        cudaOccResult theirs{};
        const cudaOccError status = cudaOccMaxActiveBlocksPerMultiprocessor(
            &theirs, &launch.device, &launch.kernel, &launch.state, demand.block.x, demand.dynamic_smem);
        if (status == CUDA_OCC_ERROR_UNKNOWN_DEVICE) continue;  // an older toolkit
        const Occupancy ours = occupancy(launch.gpu.arch, demand);
        ASSERT_EQ(ours.blocks_per_sm, theirs.activeBlocksPerMultiprocessor)
            << fmt::format("{} {} {} {} {} {}", launch.gpu.id, demand.block.x, demand.regs, demand.static_smem,
                           demand.dynamic_smem, demand.barriers);
        ASSERT_EQ(ours.resources[Resource::Registers].limit.value_or(INT_MAX), theirs.blockLimitRegs);
        ASSERT_EQ(ours.resources[Resource::SharedMemory].limit.value_or(INT_MAX), theirs.blockLimitSharedMem);
        ++compared;
    }
}

TEST(Advice, SuggestsWhatNvidiasCalculatorDoes) {
    Random random(2);
    for (int i = 0; i < 10'000; ++i) {
        NvidiaLaunch launch = random_launch(random);
        Demand& demand = launch.demand;
        demand.smem_per_thread = random.between(0, 1) * random.between(0, 128);
        launch.kernel.maxThreadsPerBlock = std::min(1024, demand.block.x);
        int grid = 0;
        int block = 0;
        const auto smem = [&](int threads) {
            return static_cast<std::size_t>(demand.dynamic_smem) + demand.smem_per_thread * threads;
        };
        if (cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(&grid, &block, &launch.device, &launch.kernel,
                                                              &launch.state, smem) != CUDA_OCC_SUCCESS)
            continue;
        const Suggestion ours = suggest(launch.gpu, demand, launch.kernel.maxThreadsPerBlock);
        ASSERT_EQ(std::pair(ours.block_size, ours.min_grid_size), std::pair(block, grid)) << launch.gpu.id;
    }
}

#else

TEST(Occupancy, EqualsNvidiasCalculator) { GTEST_SKIP() << "cuda_occupancy.h is not installed"; }

#endif

}  // namespace
}  // namespace warpglass::test

#include <gtest/gtest.h>

#include <climits>

#include "core/gpu/catalog.h"
#include "core/occupancy/advice.h"
#include "core/support/random.h"

#if __has_include(<cuda_occupancy.h>)
#include <cuda_occupancy.h>
#define HAS_NVIDIA_CALCULATOR
#endif

namespace warpglass::test {
namespace {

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

// Kernels: their registration, their launches, their attributes and their occupancy.

#include <algorithm>
#include <string>

#include "app/runtime/session.h"
#include "core/occupancy/advice.h"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

/// Clang's record of a file's device code. For us that code is the file's number, as text.
struct FatBinary {
    int magic;
    int version;
    const char* data;
};

/// A stack, since the arguments of one launch may call a function that makes another.
thread_local std::vector<Configuration> configurations;
thread_local Place launching_line;

int unit_of(void** handle) { return std::stoi(reinterpret_cast<const FatBinary*>(handle)->data); }

LaunchPlan plan_of(Session& session, const void* kernel, int block, std::size_t dynamic_smem) {
    if (block < 1 || dynamic_smem > std::size_t{1} << 30) fail(cudaErrorInvalidValue);
    const Scenario scenario =
        session.launcher.scenario_of(session.registry.kernel(kernel), {}, {block}, static_cast<int>(dynamic_smem));
    return value_or_reject(make_plan_without_arguments(scenario)).launches.front();
}

Suggestion suggestion_for(const Session& session, const LaunchPlan& plan, int most) {
    std::optional<int> largest;
    for (const int bound : {most, plan.kernel->max_threads}) {
        if (bound > 0) largest = std::min(bound, largest.value_or(bound));
    }
    return suggest(session.gpu, plan.demand, largest);
}

}  // namespace

extern "C" {

void** __cudaRegisterFatBinary(void* binary) { return static_cast<void**>(binary); }
void __cudaRegisterFatBinaryEnd(void**) {}
void __cudaUnregisterFatBinary(void**) {}

void __cudaRegisterFunction(void** handle, const void* stub, char*, const char* name, int, void*, void*, void*, void*,
                            int*) {
    Session::current().registry.add_kernel(stub, unit_of(handle), name);
}

void __cudaRegisterVar(void** handle, char* host_copy, char*, const char* name, int, std::size_t bytes, int, int) {
    Session::current().registry.add_variable(host_copy, unit_of(handle), name, bytes);
}

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t dynamic_smem, cudaStream_t stream,
                                     WarpglassSite site) {
    configurations.push_back({grid, block, dynamic_smem, stream, place_of(site)});
    return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, size_t* dynamic_smem, cudaStream_t* stream) {
    // A kernel that is called like a function gets a shape that can't launch.
    Configuration last;
    if (!configurations.empty()) {
        last = configurations.back();
        configurations.pop_back();
    }
    *grid = last.grid;
    *block = last.block;
    *dynamic_smem = last.dynamic_smem;
    *stream = last.stream;
    launching_line = last.place;
    return cudaSuccess;
}

cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t dynamic_smem,
                             cudaStream_t stream) {
    Configuration configuration{grid, block, dynamic_smem, stream, std::exchange(launching_line, {})};
    return Session::call([&](Session& session) {
        Registry::Kernel& registered = session.registry.kernel(kernel);
        if (configuration.place.file.empty())
            configuration.place = {session.job.programs.at(registered.unit)->text().name};
        session.launcher.launch(registered, configuration, arguments);
    });
}

}  // extern "C"

void warpglassManagedVariables(char* first, char* last) {
    Session::current().registry.set_managed(
        {reinterpret_cast<std::uint8_t*>(first), static_cast<std::size_t>(last - first)});
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel) {
    return Session::call([&](Session& session) {
        const LaunchPlan plan = plan_of(session, kernel, warp_size, 0);
        const ptx::Kernel& code = *plan.kernel;
        const Registry::Kernel& registered = session.registry.kernel(kernel);
        Demand largest = plan.demand;
        largest.block = {session.gpu.arch.max_threads_per_block};
        if (code.max_threads > 0) largest.block.x = std::min(largest.block.x, code.max_threads);
        while (largest.block.x > warp_size && blocks_per_sm(session.gpu.arch, largest) == 0)
            largest.block.x -= warp_size;
        const int sm = session.job.programs.at(registered.unit)->text().sm;
        answer(attributes) = {
            .sharedSizeBytes = static_cast<size_t>(code.static_smem),
            .constSizeBytes = static_cast<size_t>(code.const_bytes),
            .localSizeBytes = static_cast<size_t>(code.local_bytes),
            .numRegs = plan.demand.regs,
            .maxThreadsPerBlock = largest.block.x,
            .maxDynamicSharedSizeBytes = session.launcher.most_dynamic_smem(registered, code),
            .preferredShmemCarveout = registered.carveout_percent.value_or(cudaSharedmemCarveoutDefault),
            .ptxVersion = sm,
            .binaryVersion = sm};
    });
}

cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value) {
    return Session::call([&](Session& session) {
        Registry::Kernel& registered = session.registry.kernel(kernel);
        if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
            const int room =
                session.gpu.arch.smem_per_block_optin - plan_of(session, kernel, warp_size, 0).kernel->static_smem;
            if (value < 0 || value > room) fail(cudaErrorInvalidValue);
            registered.most_dynamic_smem = value;
            return;
        }
        if (value < cudaSharedmemCarveoutDefault || value > cudaSharedmemCarveoutMaxShared) fail(cudaErrorInvalidValue);
        registered.carveout_percent.reset();
        if (value != cudaSharedmemCarveoutDefault) registered.carveout_percent = value;
    });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int block,
                                                          size_t dynamic_smem) {
    return Session::call([&](Session& session) {
        answer(blocks) = plan_of(session, kernel, block, dynamic_smem).occupancy.blocks_per_sm;
    });
}

cudaError_t cudaOccupancyMaxPotentialBlockSize(int* grid, int* block, const void* kernel, size_t dynamic_smem,
                                               int most) {
    return Session::call([&](Session& session) {
        const Suggestion suggestion = suggestion_for(session, plan_of(session, kernel, warp_size, dynamic_smem), most);
        answer(grid) = suggestion.min_grid_size;
        answer(block) = suggestion.block_size;
    });
}

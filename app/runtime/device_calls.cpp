// The GPU's properties and limits, and errors.

#include <algorithm>
#include <limits>

#include "app/runtime/session.h"
#include "core/support/limits.h"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

constexpr int channel_bits = 64;

void check_device(int device) {
    if (device != 0) fail(cudaErrorInvalidDevice);
}

void add_limits(const Architecture& arch, cudaDeviceProp& card) {
    card.sharedMemPerBlock = arch.smem_per_block_default;
    card.sharedMemPerBlockOptin = arch.smem_per_block_optin;
    card.sharedMemPerMultiprocessor = arch.smem_per_sm;
    card.reservedSharedMemPerBlock = arch.reserved_smem_per_block;
    card.regsPerBlock = arch.max_regs_per_block;
    card.regsPerMultiprocessor = arch.regs_per_sm;
    card.warpSize = warp_size;
    card.maxThreadsPerBlock = card.maxThreadsDim[0] = card.maxThreadsDim[1] = arch.max_threads_per_block;
    card.maxThreadsDim[2] = 64;
    card.maxThreadsPerMultiProcessor = arch.max_threads_per_sm;
    card.maxBlocksPerMultiProcessor = arch.max_blocks_per_sm;
    card.maxGridSize[0] = card.maxGridSize[1] = card.maxGridSize[2] = 65535;
    if (arch.major != 2) card.maxGridSize[0] = std::numeric_limits<int>::max();
}

cudaDeviceProp properties_of(const Session& session) {
    const Gpu& gpu = session.gpu;
    cudaDeviceProp card{};
    gpu.name.copy(card.name, sizeof card.name - 1);
    // The textbook's GPU has no compute capability of its own, so it reports the one that it is compiled for.
    const int sm = session.job.programs.front()->text().sm;
    card.major = sm / 10;
    card.minor = sm % 10;
    add_limits(gpu.arch, card);
    card.multiProcessorCount = gpu.timing.sms;
    card.clockRate = static_cast<int>(gpu.timing.core_mhz * 1000);
    card.l2CacheSize = gpu.timing.l2_bytes;
    // Programs work out the bandwidth as 2 x clock x width. The product is the card's, and the factors are chosen.
    card.memoryBusWidth = gpu.timing.dram_channels * channel_bits;
    card.memoryClockRate = static_cast<int>(gpu.timing.mem_gbps * 1e6 / 2 / (card.memoryBusWidth / 8.0));

    card.totalGlobalMem = limits::device_bytes;
    card.totalConstMem = limits::constant_bytes;
    card.memPitch = std::numeric_limits<int>::max();
    card.textureAlignment = card.texturePitchAlignment = AddressSpace::alignment;
    card.maxTexture1D = card.maxTexture2D[0] = card.maxTexture2D[1] = 1 << 16;
    card.asyncEngineCount = 2;
    card.deviceOverlap = card.concurrentKernels = card.canMapHostMemory = card.unifiedAddressing = 1;
    card.managedMemory = card.concurrentManagedAccess = card.globalL1CacheSupported = card.localL1CacheSupported = 1;
    return card;
}

}  // namespace

const char* cudaGetErrorString(cudaError_t error) {
#define WARPGLASS_TEXT(name, value, text) \
    case name: return text;
    switch (error) { WG_ERRORS(WARPGLASS_TEXT) }
    return "unrecognized error code";
}

const char* cudaGetErrorName(cudaError_t error) {
#define WARPGLASS_NAME(name, value, text) \
    case name: return #name;
    switch (error) { WG_ERRORS(WARPGLASS_NAME) }
    return "unrecognized error code";
}

cudaError_t cudaGetLastError() { return Session::last_error(true); }

cudaError_t cudaPeekAtLastError() { return Session::last_error(false); }

cudaError_t cudaGetDeviceCount(int* count) {
    return Session::call([&](Session&) { answer(count) = 1; });
}

cudaError_t cudaGetDevice(int* device) {
    return Session::call([&](Session&) { answer(device) = 0; });
}

cudaError_t cudaSetDevice(int device) {
    return Session::call([&](Session&) { check_device(device); });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
    return Session::call([&](Session& session) {
        check_device(device);
        answer(properties) = properties_of(session);
    });
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
#define WARPGLASS_PROPERTY(name, number, property) {name, static_cast<int>(card.property)},
    return Session::call([&](Session& session) {
        check_device(device);
        const cudaDeviceProp card = properties_of(session);
        const std::map<cudaDeviceAttr, int> values{WG_ATTRIBUTES(WARPGLASS_PROPERTY)};
        if (!values.contains(attribute)) fail(cudaErrorInvalidValue);
        answer(value) = values.at(attribute);
    });
}

/// Stacks and the room for printf are as large as they ever get, so only the heap can be set.
cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
    return Session::call([&](Session& session) {
        if (value > limits::device_bytes) fail(cudaErrorMemoryAllocation);
        if (limit == cudaLimitMallocHeapSize) session.workload.device.set_heap_limit(value);
    });
}

cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) {
    return Session::call([&](Session& session) {
        switch (limit) {
            case cudaLimitStackSize: answer(value) = limits::local_bytes; break;
            case cudaLimitPrintfFifoSize: answer(value) = limits::output_bytes; break;
            case cudaLimitMallocHeapSize: answer(value) = session.workload.device.heap_limit(); break;
        }
    });
}

cudaError_t cudaDeviceReset() {
    Session& session = Session::current();
    const std::scoped_lock lock(session.mutex);
    if (session.sticky_error == cudaSuccess) session.memory.report_leaks();
    session.sticky_error = cudaSuccess;
    Session::last_error(true);
    session.timeline.synchronize_device();
    session.memory.free_all();
    return cudaSuccess;
}

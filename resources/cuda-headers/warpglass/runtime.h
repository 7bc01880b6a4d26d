// The host's runtime API. Host code is checked but never run, so names matter here and values don't.
#pragma once
#pragma clang system_header

typedef enum cudaError {
    cudaSuccess, cudaErrorInvalidValue, cudaErrorMemoryAllocation, cudaErrorInvalidConfiguration, cudaErrorNoDevice,
    cudaErrorInvalidDevice, cudaErrorNotReady, cudaErrorLaunchFailure, cudaErrorAssert, cudaErrorUnknown
} cudaError_t;
enum cudaMemcpyKind { cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice, cudaMemcpyDefault };
enum cudaFuncCache { cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual };
enum {
    cudaHostAllocDefault, cudaHostAllocPortable, cudaHostAllocMapped, cudaHostAllocWriteCombined, cudaHostRegisterDefault,
    cudaDeviceMapHost, cudaMemAttachGlobal, cudaCpuDeviceId, cudaStreamDefault, cudaStreamNonBlocking, cudaEventDefault,
    cudaEventBlockingSync, cudaEventDisableTiming, cudaFuncAttributeMaxDynamicSharedMemorySize,
    cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared, cudaLimitStackSize,
    cudaLimitMallocHeapSize, cudaLimitPrintfFifoSize, cudaDevAttrMultiProcessorCount, cudaDevAttrMaxThreadsPerBlock,
    cudaDevAttrMaxSharedMemoryPerBlock, cudaDevAttrWarpSize, cudaDevAttrClockRate
};
typedef struct CUstream_st* cudaStream_t;
typedef struct CUevent_st* cudaEvent_t;

struct cudaDeviceProp {
    char name[256];
    size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, memPitch, textureAlignment;
    int major, minor, multiProcessorCount, warpSize, regsPerBlock, regsPerMultiprocessor, maxThreadsPerBlock;
    int maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3];
    int clockRate, memoryClockRate, memoryBusWidth, l2CacheSize, deviceOverlap, asyncEngineCount, concurrentKernels;
    int canMapHostMemory, unifiedAddressing, managedMemory, integrated, computeMode, ECCEnabled, kernelExecTimeoutEnabled;
};
struct cudaFuncAttributes {
    size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
    int numRegs, maxThreadsPerBlock;
};

#define WG_API(name) template <class... Arguments> cudaError_t cuda##name(Arguments&&...);
WG_API(Malloc) WG_API(MallocHost) WG_API(MallocManaged) WG_API(MallocPitch) WG_API(MallocAsync) WG_API(HostAlloc)
WG_API(HostRegister) WG_API(HostUnregister) WG_API(HostGetDevicePointer) WG_API(Free) WG_API(FreeHost)
WG_API(FreeAsync) WG_API(Memcpy) WG_API(MemcpyAsync) WG_API(Memcpy2D) WG_API(MemcpyPeer) WG_API(MemcpyToSymbol)
WG_API(MemcpyToSymbolAsync) WG_API(MemcpyFromSymbol) WG_API(GetSymbolAddress) WG_API(Memset) WG_API(MemsetAsync)
WG_API(MemGetInfo) WG_API(MemPrefetchAsync) WG_API(MemAdvise) WG_API(DeviceSynchronize) WG_API(ThreadSynchronize)
WG_API(DeviceReset) WG_API(ThreadExit) WG_API(GetLastError) WG_API(PeekAtLastError) WG_API(GetDevice)
WG_API(SetDevice) WG_API(SetDeviceFlags) WG_API(GetDeviceCount) WG_API(GetDeviceProperties) WG_API(DeviceGetAttribute)
WG_API(DeviceSetLimit) WG_API(DeviceSetCacheConfig) WG_API(DriverGetVersion) WG_API(RuntimeGetVersion)
WG_API(FuncSetAttribute) WG_API(FuncGetAttributes) WG_API(FuncSetCacheConfig) WG_API(ProfilerStart)
WG_API(ProfilerStop) WG_API(EventCreate) WG_API(EventCreateWithFlags) WG_API(EventRecord) WG_API(EventQuery)
WG_API(EventSynchronize) WG_API(EventElapsedTime) WG_API(EventDestroy) WG_API(StreamCreate)
WG_API(StreamCreateWithFlags) WG_API(StreamCreateWithPriority) WG_API(StreamQuery) WG_API(StreamSynchronize)
WG_API(StreamWaitEvent) WG_API(StreamAddCallback) WG_API(StreamDestroy)
WG_API(OccupancyMaxActiveBlocksPerMultiprocessor) WG_API(OccupancyMaxPotentialBlockSize)
WG_API(LaunchCooperativeKernel)

extern "C" {
const char* cudaGetErrorString(cudaError_t);
const char* cudaGetErrorName(cudaError_t);
// What clang turns <<<...>>> into.
cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);
cudaError_t cudaLaunchKernel(const void*, dim3, dim3, void**, size_t, cudaStream_t);
}

// The toolkit gives the host these too.
#define WG_HOST_MIN_MAX(T) T min(T, T); T max(T, T);
WG_HOST_MIN_MAX(int) WG_HOST_MIN_MAX(unsigned) WG_HOST_MIN_MAX(long) WG_HOST_MIN_MAX(unsigned long)
WG_HOST_MIN_MAX(float) WG_HOST_MIN_MAX(double)
float rsqrtf(float);

// The types of CUDA's runtime API, with CUDA's own numbers. Both a program and Warpglass's runtime include this.
#pragma once

#include <stddef.h>

#define WG_ERRORS(X)                                                                                 \
    X(cudaSuccess, 0, "no error")                                                                    \
    X(cudaErrorInvalidValue, 1, "invalid argument")                                                  \
    X(cudaErrorMemoryAllocation, 2, "out of memory")                                                 \
    X(cudaErrorInitializationError, 3, "initialization error")                                       \
    X(cudaErrorInvalidConfiguration, 9, "invalid configuration argument")                            \
    X(cudaErrorInvalidPitchValue, 12, "invalid pitch argument")                                      \
    X(cudaErrorInvalidSymbol, 13, "invalid device symbol")                                           \
    X(cudaErrorInvalidDevicePointer, 17, "invalid device pointer")                                   \
    X(cudaErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")                      \
    X(cudaErrorInsufficientDriver, 35, "the driver is too old")                                      \
    X(cudaErrorInvalidDeviceFunction, 98, "invalid device function")                                 \
    X(cudaErrorNoDevice, 100, "no CUDA-capable device is detected")                                  \
    X(cudaErrorInvalidDevice, 101, "invalid device ordinal")                                         \
    X(cudaErrorInvalidResourceHandle, 400, "invalid resource handle")                                \
    X(cudaErrorNotReady, 600, "device not ready")                                                    \
    X(cudaErrorIllegalAddress, 700, "an illegal memory access was encountered")                      \
    X(cudaErrorLaunchOutOfResources, 701, "too many resources requested for launch")                 \
    X(cudaErrorLaunchTimeout, 702, "the launch timed out and was terminated")                        \
    X(cudaErrorAssert, 710, "device-side assert triggered")                                          \
    X(cudaErrorHostMemoryAlreadyRegistered, 712, "the memory is registered already")                 \
    X(cudaErrorHostMemoryNotRegistered, 713, "the memory is not registered")                         \
    X(cudaErrorMisalignedAddress, 716, "misaligned address")                                         \
    X(cudaErrorLaunchFailure, 719, "unspecified launch failure")                                     \
    X(cudaErrorNotSupported, 801, "operation not supported")                                         \
    X(cudaErrorUnknown, 999, "unknown error")
#define WG_ENUMERATOR(name, value, text) name = value,
typedef enum cudaError { WG_ERRORS(WG_ENUMERATOR) } cudaError_t;

enum cudaMemcpyKind { cudaMemcpyHostToHost, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice, cudaMemcpyDefault };
enum cudaFuncCache { cudaFuncCachePreferNone, cudaFuncCachePreferShared, cudaFuncCachePreferL1, cudaFuncCachePreferEqual };
enum cudaSharedMemConfig { cudaSharedMemBankSizeDefault, cudaSharedMemBankSizeFourByte, cudaSharedMemBankSizeEightByte };
enum cudaFuncAttribute { cudaFuncAttributeMaxDynamicSharedMemorySize = 8, cudaFuncAttributePreferredSharedMemoryCarveout = 9 };
enum cudaSharedCarveout { cudaSharedmemCarveoutDefault = -1, cudaSharedmemCarveoutMaxL1 = 0, cudaSharedmemCarveoutMaxShared = 100 };
enum cudaLimit { cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize };
enum cudaComputeMode { cudaComputeModeDefault, cudaComputeModeExclusive, cudaComputeModeProhibited, cudaComputeModeExclusiveProcess };
enum cudaMemoryType { cudaMemoryTypeUnregistered, cudaMemoryTypeHost, cudaMemoryTypeDevice, cudaMemoryTypeManaged };
enum cudaMemoryAdvise {
    cudaMemAdviseSetReadMostly = 1, cudaMemAdviseUnsetReadMostly, cudaMemAdviseSetPreferredLocation,
    cudaMemAdviseUnsetPreferredLocation, cudaMemAdviseSetAccessedBy, cudaMemAdviseUnsetAccessedBy
};

#define cudaHostAllocDefault 0
#define cudaHostAllocPortable 1
#define cudaHostAllocMapped 2
#define cudaHostAllocWriteCombined 4
#define cudaHostRegisterDefault 0
#define cudaHostRegisterPortable 1
#define cudaHostRegisterMapped 2
#define cudaDeviceScheduleAuto 0
#define cudaDeviceScheduleSpin 1
#define cudaDeviceScheduleYield 2
#define cudaDeviceScheduleBlockingSync 4
#define cudaDeviceMapHost 8
#define cudaMemAttachGlobal 1
#define cudaMemAttachHost 2
#define cudaMemAttachSingle 4
#define cudaCpuDeviceId (-1)
#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaEventDefault 0
#define cudaEventBlockingSync 1
#define cudaEventDisableTiming 2
#define cudaArrayDefault 0

typedef struct CUstream_st* cudaStream_t;
typedef struct CUevent_st* cudaEvent_t;
typedef void (*cudaStreamCallback_t)(cudaStream_t, cudaError_t, void*);
typedef void (*cudaHostFn_t)(void*);

struct cudaDeviceProp {
    char name[256];
    size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor;
    size_t reservedSharedMemPerBlock, memPitch, textureAlignment, texturePitchAlignment;
    int major, minor, multiProcessorCount, warpSize, regsPerBlock, regsPerMultiprocessor, maxThreadsPerBlock;
    int maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3];
    int clockRate, memoryClockRate, memoryBusWidth, l2CacheSize, deviceOverlap, asyncEngineCount, concurrentKernels;
    int canMapHostMemory, unifiedAddressing, managedMemory, concurrentManagedAccess, pageableMemoryAccess;
    int pageableMemoryAccessUsesHostPageTables;
    int integrated, computeMode, ECCEnabled, kernelExecTimeoutEnabled, cooperativeLaunch, isMultiGpuBoard, tccDriver;
    int streamPrioritiesSupported, globalL1CacheSupported, localL1CacheSupported, pciBusID, pciDeviceID, pciDomainID;
    int maxTexture1D, maxTexture2D[2], maxTexture3D[3], maxTexture1DLayered[2], maxTexture2DLayered[3];
};

// Each attribute, with the property that it reads.
#define WG_ATTRIBUTES(X)                                                          \
    X(cudaDevAttrMaxThreadsPerBlock, 1, maxThreadsPerBlock)                       \
    X(cudaDevAttrMaxBlockDimX, 2, maxThreadsDim[0])                               \
    X(cudaDevAttrMaxBlockDimY, 3, maxThreadsDim[1])                               \
    X(cudaDevAttrMaxBlockDimZ, 4, maxThreadsDim[2])                               \
    X(cudaDevAttrMaxGridDimX, 5, maxGridSize[0])                                  \
    X(cudaDevAttrMaxGridDimY, 6, maxGridSize[1])                                  \
    X(cudaDevAttrMaxGridDimZ, 7, maxGridSize[2])                                  \
    X(cudaDevAttrMaxSharedMemoryPerBlock, 8, sharedMemPerBlock)                   \
    X(cudaDevAttrTotalConstantMemory, 9, totalConstMem)                           \
    X(cudaDevAttrWarpSize, 10, warpSize)                                          \
    X(cudaDevAttrMaxRegistersPerBlock, 12, regsPerBlock)                          \
    X(cudaDevAttrClockRate, 13, clockRate)                                        \
    X(cudaDevAttrMultiProcessorCount, 16, multiProcessorCount)                    \
    X(cudaDevAttrCanMapHostMemory, 19, canMapHostMemory)                          \
    X(cudaDevAttrComputeMode, 20, computeMode)                                    \
    X(cudaDevAttrConcurrentKernels, 31, concurrentKernels)                        \
    X(cudaDevAttrMemoryClockRate, 36, memoryClockRate)                            \
    X(cudaDevAttrGlobalMemoryBusWidth, 37, memoryBusWidth)                        \
    X(cudaDevAttrL2CacheSize, 38, l2CacheSize)                                    \
    X(cudaDevAttrMaxThreadsPerMultiProcessor, 39, maxThreadsPerMultiProcessor)    \
    X(cudaDevAttrAsyncEngineCount, 40, asyncEngineCount)                          \
    X(cudaDevAttrUnifiedAddressing, 41, unifiedAddressing)                        \
    X(cudaDevAttrComputeCapabilityMajor, 75, major)                               \
    X(cudaDevAttrComputeCapabilityMinor, 76, minor)                               \
    X(cudaDevAttrMaxSharedMemoryPerMultiprocessor, 81, sharedMemPerMultiprocessor) \
    X(cudaDevAttrMaxRegistersPerMultiprocessor, 82, regsPerMultiprocessor)        \
    X(cudaDevAttrManagedMemory, 83, managedMemory)                                \
    X(cudaDevAttrConcurrentManagedAccess, 89, concurrentManagedAccess)            \
    X(cudaDevAttrCooperativeLaunch, 95, cooperativeLaunch)                        \
    X(cudaDevAttrMaxSharedMemoryPerBlockOptin, 97, sharedMemPerBlockOptin)        \
    X(cudaDevAttrMaxBlocksPerMultiprocessor, 106, maxBlocksPerMultiProcessor)
enum cudaDeviceAttr { WG_ATTRIBUTES(WG_ENUMERATOR) };

struct cudaFuncAttributes {
    size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
    int numRegs, maxThreadsPerBlock, maxDynamicSharedSizeBytes, preferredShmemCarveout, ptxVersion, binaryVersion;
};
struct cudaPointerAttributes {
    cudaMemoryType type;
    int device;
    void *devicePointer, *hostPointer;
};

enum cudaChannelFormatKind { cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat, cudaChannelFormatKindNone };
enum cudaResourceType { cudaResourceTypeArray, cudaResourceTypeMipmappedArray, cudaResourceTypeLinear, cudaResourceTypePitch2D };
enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };
struct cudaChannelFormatDesc {
    int x, y, z, w;
    cudaChannelFormatKind f;
};
struct cudaArray {
    void* texels;
    cudaChannelFormatDesc desc;
    size_t width, height, pitch;
};
typedef cudaArray* cudaArray_t;
typedef const cudaArray* cudaArray_const_t;
struct cudaResourceDesc {
    cudaResourceType resType;
    union {
        struct { cudaArray_t array; } array;
        struct { void* devPtr; cudaChannelFormatDesc desc; size_t sizeInBytes; } linear;
        struct { void* devPtr; cudaChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
    } res;
};
struct cudaTextureDesc {
    cudaTextureAddressMode addressMode[3];
    cudaTextureFilterMode filterMode;
    cudaTextureReadMode readMode;
    int sRGB, normalizedCoords;
};
struct cudaResourceViewDesc;

// The line that makes a call. Every call takes one as a last argument that nobody writes.
struct WarpglassSite {
    const char* file;
    int line;
};
#define WG_SITE WarpglassSite site = WarpglassSite{__builtin_FILE(), __builtin_LINE()}

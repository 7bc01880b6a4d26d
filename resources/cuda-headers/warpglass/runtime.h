// The host's runtime API: the calls of runtime_calls.h, and those that are made of them.
#pragma once
#pragma clang system_header

// Sample code tests these to see which headers it has.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__

#include "runtime_calls.h"

// Clang checks a <<<...>>> against this when it compiles the device's side.
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);

template <class T> cudaError_t cudaMalloc(T** pointer, size_t bytes, WG_SITE) { return cudaMalloc((void**)pointer, bytes, site); }
template <class T> cudaError_t cudaMallocAsync(T** pointer, size_t bytes, cudaStream_t, WG_SITE) { return cudaMalloc((void**)pointer, bytes, site); }
template <class T> cudaError_t cudaMallocManaged(T** pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal, WG_SITE) {
    return cudaMallocManaged((void**)pointer, bytes, flags, site);
}
template <class T> cudaError_t cudaHostAlloc(T** pointer, size_t bytes, unsigned flags, WG_SITE) { return cudaHostAlloc((void**)pointer, bytes, flags, site); }
template <class T> cudaError_t cudaMallocHost(T** pointer, size_t bytes, unsigned flags = 0, WG_SITE) { return cudaHostAlloc((void**)pointer, bytes, flags, site); }
template <class T> cudaError_t cudaMallocPitch(T** pointer, size_t* pitch, size_t width, size_t height, WG_SITE) {
    *pitch = (width + 511) / 512 * 512;
    size_t bytes = 0;
    // A negative side must not wrap round to a small size.
    if (*pitch < width || __builtin_mul_overflow(*pitch, height, &bytes)) bytes = (size_t)-1;
    return cudaMalloc((void**)pointer, bytes, site);
}
template <class T> cudaError_t cudaHostGetDevicePointer(T** device, void* host, unsigned) {
    cudaPointerAttributes attributes{};
    cudaPointerGetAttributes(&attributes, host);
    *device = (T*)attributes.devicePointer;
    return attributes.hostPointer && attributes.devicePointer ? cudaSuccess : cudaErrorInvalidValue;
}

inline cudaError_t cudaMemsetAsync(void* to, int value, size_t bytes, cudaStream_t stream = 0, WG_SITE) {
    return cudaMemset2DAsync(to, bytes, value, bytes, 1, stream, site);
}
inline cudaError_t cudaMemset2D(void* to, size_t pitch, int value, size_t width, size_t height, WG_SITE) {
    return cudaMemset2DAsync(to, pitch, value, width, height, 0, site);
}
template <class T>
cudaError_t cudaMemcpyToSymbol(const T& symbol, const void* from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, WG_SITE) {
    return cudaMemcpyToSymbol((const void*)&symbol, from, bytes, offset, kind, site);
}
template <class T>
cudaError_t cudaMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, WG_SITE) {
    return cudaMemcpyFromSymbol(to, (const void*)&symbol, bytes, offset, kind, site);
}
template <class T>
cudaError_t cudaMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0, WG_SITE) {
    cudaStreamSynchronize(stream);
    return cudaMemcpyToSymbol(symbol, from, bytes, offset, kind, site);
}
template <class T>
cudaError_t cudaMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0, WG_SITE) {
    cudaStreamSynchronize(stream);
    return cudaMemcpyFromSymbol(to, symbol, bytes, offset, kind, site);
}
template <class T> cudaError_t cudaGetSymbolAddress(void** pointer, const T& symbol, WG_SITE) { return cudaGetSymbolAddress(pointer, (const void*)&symbol, site); }
template <class T> cudaError_t cudaGetSymbolSize(size_t* bytes, const T& symbol, WG_SITE) { return cudaGetSymbolSize(bytes, (const void*)&symbol, site); }

// Work is done when it is queued, so whoever asks about it finds it finished.
inline cudaError_t cudaStreamQuery(cudaStream_t stream) { return cudaStreamSynchronize(stream); }
inline cudaError_t cudaEventQuery(cudaEvent_t event) { return cudaEventSynchronize(event); }
inline cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data, unsigned) {
    callback(stream, cudaStreamSynchronize(stream), data);
    return cudaSuccess;
}
inline cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
    const cudaError_t error = cudaStreamSynchronize(stream);
    if (error == cudaSuccess) function(data);
    return error;
}
inline cudaError_t cudaStreamCreate(cudaStream_t* stream) { return cudaStreamCreateWithFlags(stream, cudaStreamDefault); }
inline cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int) { return cudaStreamCreateWithFlags(stream, flags); }
inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags = cudaEventDefault) { return cudaEventCreateWithFlags(event, flags); }
inline cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }
inline cudaError_t cudaThreadExit() { return cudaDeviceReset(); }

template <class T> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, T* kernel) { return cudaFuncGetAttributes(attributes, (const void*)kernel); }
template <class T> cudaError_t cudaFuncSetAttribute(T* kernel, cudaFuncAttribute attribute, int value) { return cudaFuncSetAttribute((const void*)kernel, attribute, value); }
template <class T> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, T* kernel, int block, size_t dynamic_smem) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, block, dynamic_smem);
}
template <class T> cudaError_t cudaOccupancyMaxPotentialBlockSize(int* grid, int* block, T* kernel, size_t dynamic_smem = 0, int most = 0) {
    return cudaOccupancyMaxPotentialBlockSize(grid, block, (const void*)kernel, dynamic_smem, most);
}
template <class T>
cudaError_t cudaLaunchCooperativeKernel(T* kernel, dim3 grid, dim3 block, void** arguments, size_t dynamic_smem = 0, cudaStream_t stream = 0) {
    return cudaLaunchKernel((const void*)kernel, grid, block, arguments, dynamic_smem, stream);
}

// There is one GPU, with one priority and one width of bank.
inline cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp*) { return cudaGetDevice(device); }
inline cudaError_t cudaDeviceCanAccessPeer(int* can, int, int) { *can = 0; return cudaSuccess; }
inline cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) { *least = *greatest = 0; return cudaSuccess; }
inline cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* config) { *config = cudaSharedMemBankSizeFourByte; return cudaSuccess; }
inline cudaError_t cudaRuntimeGetVersion(int* version) { *version = CUDART_VERSION; return cudaSuccess; }
inline cudaError_t cudaDriverGetVersion(int* version) { *version = CUDART_VERSION; return cudaSuccess; }

// Hints, which CUDA is free to ignore too.
inline cudaError_t cudaSetDeviceFlags(unsigned) { return cudaSuccess; }
inline cudaError_t cudaMemPrefetchAsync(const void*, size_t, int, cudaStream_t = 0) { return cudaSuccess; }
inline cudaError_t cudaMemAdvise(const void*, size_t, cudaMemoryAdvise, int) { return cudaSuccess; }
inline cudaError_t cudaStreamAttachMemAsync(cudaStream_t, void*, size_t = 0, unsigned = cudaMemAttachSingle) { return cudaSuccess; }
inline cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache) { return cudaSuccess; }
inline cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) { return cudaSuccess; }
template <class T> cudaError_t cudaFuncSetCacheConfig(T*, cudaFuncCache) { return cudaSuccess; }
template <class T> cudaError_t cudaFuncSetSharedMemConfig(T*, cudaSharedMemConfig) { return cudaSuccess; }
inline cudaError_t cudaProfilerStart() { return cudaSuccess; }
inline cudaError_t cudaProfilerStop() { return cudaSuccess; }

// An array is rows of texels in ordinary device memory.
inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) { return {x, y, z, w, kind}; }
template <class T> auto __warpglass_channel(T texel, int) -> decltype(texel.x);
template <class T> T __warpglass_channel(T texel, long);
template <class T> cudaChannelFormatDesc cudaCreateChannelDesc() {
    typedef decltype(__warpglass_channel(T(), 0)) Channel;
    const int bits = 8 * sizeof(Channel), channels = sizeof(T) / sizeof(Channel);
    cudaChannelFormatKind kind = __is_signed(Channel) ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned;
    if (!__is_integral(Channel)) kind = cudaChannelFormatKindFloat;
    return {bits, bits * (channels > 1), bits * (channels > 2), bits * (channels > 3), kind};
}
inline cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* desc, size_t width, size_t height = 0, unsigned = 0, WG_SITE) {
    const size_t pitch = width * (desc->x + desc->y + desc->z + desc->w) / 8;
    *array = new cudaArray{0, *desc, width, height > 0 ? height : 1, pitch};
    return cudaMalloc(&(*array)->texels, pitch * (*array)->height, site);
}
inline cudaError_t cudaFreeArray(cudaArray_t array, WG_SITE) {
    const cudaError_t error = cudaFree(array ? array->texels : 0, site);
    delete array;
    return error;
}
inline cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t bytes, cudaMemcpyKind kind, WG_SITE) {
    return cudaMemcpy((char*)to->texels + y * to->pitch + x, from, bytes, kind, site);
}
inline cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height, cudaMemcpyKind kind, WG_SITE) {
    return cudaMemcpy2D((char*)to->texels + y * to->pitch + x, to->pitch, from, pitch, width, height, kind, site);
}

// The host has a copy of each __managed__ variable, which the runtime keeps in step with the device's.
#if !defined(__CUDA_ARCH__) && defined(__ELF__)
#undef __managed__
#define __managed__ __attribute__((device, section("warpglass_managed")))
extern "C" __attribute__((weak)) char __start_warpglass_managed[], __stop_warpglass_managed[];
static const bool __warpglass_has_managed = (warpglassManagedVariables(__start_warpglass_managed, __stop_warpglass_managed), true);
#endif

// The toolkit gives the host these too.
#define WG_HOST_MIN_MAX(Result, T, U)                                              \
    inline Result min(T a, U b) { return (Result)b < (Result)a ? b : a; }          \
    inline Result max(T a, U b) { return (Result)a < (Result)b ? b : a; }
#define WG_HOST_INTEGERS(T)                                                        \
    WG_HOST_MIN_MAX(T, T, T) WG_HOST_MIN_MAX(unsigned T, unsigned T, unsigned T)   \
    WG_HOST_MIN_MAX(unsigned T, unsigned T, T) WG_HOST_MIN_MAX(unsigned T, T, unsigned T)
WG_HOST_INTEGERS(int) WG_HOST_INTEGERS(long) WG_HOST_INTEGERS(long long)
WG_HOST_MIN_MAX(float, float, float) WG_HOST_MIN_MAX(double, double, double)
WG_HOST_MIN_MAX(double, float, double) WG_HOST_MIN_MAX(double, double, float)
inline float rsqrtf(float x) { return 1 / __builtin_sqrtf(x); }
inline double rsqrt(double x) { return 1 / __builtin_sqrt(x); }

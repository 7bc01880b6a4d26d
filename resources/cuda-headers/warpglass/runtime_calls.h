// The calls of CUDA's runtime API that app/runtime defines. Whoever includes this has defined dim3.
#pragma once

#include "runtime_types.h"

const char* cudaGetErrorString(cudaError_t error);
const char* cudaGetErrorName(cudaError_t error);
cudaError_t cudaGetLastError();
cudaError_t cudaPeekAtLastError();

cudaError_t cudaGetDeviceCount(int* count);
cudaError_t cudaGetDevice(int* device);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device);
cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device);
cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value);
cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit);
cudaError_t cudaDeviceSynchronize();
cudaError_t cudaDeviceReset();

cudaError_t cudaMalloc(void** pointer, size_t bytes, WG_SITE);
cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal, WG_SITE);
cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags, WG_SITE);
cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags, WG_SITE);
cudaError_t cudaHostUnregister(void* pointer, WG_SITE);
cudaError_t cudaFree(void* pointer, WG_SITE);
cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream, WG_SITE);
cudaError_t cudaFreeHost(void* pointer, WG_SITE);
cudaError_t cudaMemGetInfo(size_t* free, size_t* total);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer);
cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol, WG_SITE);
cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol, WG_SITE);

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, WG_SITE);
cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind, cudaStream_t stream = nullptr, WG_SITE);
cudaError_t cudaMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind, WG_SITE);
cudaError_t cudaMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = nullptr, WG_SITE);
cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, WG_SITE);
cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, WG_SITE);
cudaError_t cudaMemset(void* to, int value, size_t bytes, WG_SITE);
cudaError_t cudaMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream = nullptr, WG_SITE);

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags = 0);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = nullptr);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end);

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel);
cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int block, size_t dynamic_smem);
cudaError_t cudaOccupancyMaxPotentialBlockSize(int* grid, int* block, const void* kernel, size_t dynamic_smem = 0, int most = 0);

cudaError_t cudaCreateTextureObject(unsigned long long* texture, const cudaResourceDesc* resource, const cudaTextureDesc* sampling, const cudaResourceViewDesc* view, WG_SITE);
cudaError_t cudaDestroyTextureObject(unsigned long long texture, WG_SITE);

extern "C" {
// What clang turns <<<...>>> into.
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t dynamic_smem = 0, cudaStream_t stream = nullptr, WG_SITE);
cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t dynamic_smem = 0, cudaStream_t stream = nullptr);
}

// For our own headers.
/// The host's own view of device memory, for a library call in the default stream. Null if it is not all allocated.
void* warpglassDeviceBytes(const void* pointer, size_t bytes, bool is_written, const char* call, WarpglassSite site);
void warpglassManagedVariables(char* first, char* last);

// Included before every kernel, in place of the CUDA toolkit's headers.
#pragma once
#pragma clang system_header

#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ 11
#define __CUDACC_VER_MINOR__ 0
#define CUDART_VERSION 11000
#define CUDA_VERSION 11000
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __grid_constant__
#if __clang_major__ < 15  // later ones know it. It is empty because the standard library puts it inside attributes
#define __noinline__
#endif
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(n) __attribute__((aligned(n)))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
// Clang has no such attribute. The cap travels as a count of blocks that no SM holds, and becomes .maxnreg in the PTX.
#define __maxnreg__(n) __attribute__((launch_bounds(0, 1000000 + (n))))
#define CUDART_CB

// Inlined with no line of their own, so that their instructions count toward the caller's line.
#define WG_INLINE __inline__ __attribute__((always_inline, nodebug))
#define WG_DEVICE static __device__ WG_INLINE
#define WG_BOTH __host__ __device__ WG_INLINE

// Device overloads must come before the standard library's constexpr functions of the same names.
#include "vector_types.h"
#include "math.h"
#include "intrinsics.h"
#include "packed.h"
#include "memory.h"
#include "atomics.h"
#include "warp.h"
#include "textures.h"

extern "C" {
__device__ int printf(const char*, ...);
__device__ void* malloc(__SIZE_TYPE__);
__device__ void free(void*);
__device__ void __assertfail(const char*, const char*, unsigned, const char*, __SIZE_TYPE__) __attribute__((noreturn));
}

#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

WG_DEVICE void __assert_fail(const char* text, const char* file, unsigned line, const char* function) {
    __assertfail(text, file, line, function, 1);
}
WG_DEVICE void* memcpy(void* to, const void* from, size_t bytes) { return __builtin_memcpy(to, from, bytes); }
WG_DEVICE void* memset(void* to, int value, size_t bytes) { return __builtin_memset(to, value, bytes); }

#include "runtime.h"

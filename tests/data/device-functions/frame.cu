// The frame around the rows of functions.tsv. Thread t takes its operands from three rows of values.csv:
// s, r, l are integers of 16, 32 and 64 bits, u and ul unsigned ones, and n a small count;
// f, d, h, b are a float, a double, a half and a bfloat16, and hh and bb pairs.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>
#include <curand_kernel.h>
#include <mma.h>

#include <cmath>

namespace cg = cooperative_groups;
using namespace nvcuda::wmma;
typedef unsigned long long Word;
typedef __nv_bfloat16 bfloat;

// CUDA does not say which NaN a function gives, so all count as one.
template <class T> __device__ Word bits(T x) { return (Word)x; }
__device__ Word bits(float x) { return x != x ? 0x7FFFFFFF : __float_as_uint(x); }
__device__ Word bits(double x) { return x != x ? ~0ull >> 1 : __double_as_longlong(x); }
__device__ Word bits(half x) { return (__half_as_ushort(x) & 0x7FFF) > 0x7C00 ? 0x7FFF : __half_as_ushort(x); }
__device__ Word bits(bfloat x) { return (__bfloat16_as_ushort(x) & 0x7FFF) > 0x7F80 ? 0x7FFF : __bfloat16_as_ushort(x); }
template <class T, class U> __device__ Word both(T low, U high) { return bits(low) ^ bits(high) << 32; }
__device__ Word bits(float2 x) { return both(x.x, x.y); }
__device__ Word bits(half2 x) { return both(x.x, x.y); }
__device__ Word bits(__nv_bfloat162 x) { return both(x.x, x.y); }

/// For results that two good libraries may round differently.
__device__ bfloat coarse(float x) { return __float2bfloat16(x); }
__device__ float coarse(double x) { return (float)x; }

/// Small whole numbers, whose products and sums are exact in any order.
__device__ float entry(int index) { return (int)((index + 999 * blockIdx.x) * 2654435761u >> 29) - 3; }

template <class Fragment> __device__ Word elements(const Fragment& f) {
    Word all = f.num_elements;
    for (int i = 0; i < f.num_elements; ++i) all = all * 1009 + (int)(float)f.x[i];
    return all;
}

/// Each lane's share of the fragments and of the stored result.
template <class T, class Sum, class LayoutA, class LayoutB> __device__ Word product(char* room, layout_t layout) {
    T* factors = (T*)room;
    Sum* sums = (Sum*)(room + 2048) + 384 * (threadIdx.x / 32);
    for (int i = threadIdx.x; i < 1024; i += 128) factors[i] = (T)entry(i);
    for (int i = threadIdx.x % 32; i < 384; i += 32) sums[i] = (Sum)entry(2000 + i);
    __syncthreads();
    fragment<matrix_a, 16, 16, 16, T, LayoutA> a;
    fragment<matrix_b, 16, 16, 16, T, LayoutB> b;
    fragment<accumulator, 16, 16, 16, Sum> c;
    load_matrix_sync(a, factors, 32);
    load_matrix_sync(b, factors + 512, 24);
    load_matrix_sync(c, sums, 24, layout);
    mma_sync(c, a, b, c);
    store_matrix_sync(sums, c, 16, layout);
    __syncthreads();
    Word stored = 0;
    for (int i = threadIdx.x % 32; i < 256; i += 32) stored = stored * 1009 + (int)(float)sums[i];
    return elements(a) + 3 * elements(b) + 5 * elements(c) + 7 * stored;
}

struct Triple { short a; float b; double c; };
__device__ Word bits(Triple x) { return x.a + bits(x.b) + bits(x.c); }

template <class State, class Draw> __device__ Word drawn(Word seed, int sequence, Word offset, Draw draw) {
    State state;
    curand_init(seed, sequence % 7 * 1021, (unsigned short)offset % 50, &state);
    Word all = 0;
    for (int i = 0; i < 5; ++i) all = all * 1009 + bits(draw(&state));
    return all;
}

// Each is read where it is used, so that a row pays only for its own.
#define s1 ((short)v1[0])
#define r1 ((int)v1[1])
#define u1 ((unsigned)v1[1])
#define l1 ((long long)v1[2])
#define ul1 (v1[2])
#define f1 (*(const float*)(v1 + 3))
#define d1 (*(const double*)(v1 + 4))
#define h1 (*(const half*)(v1 + 5))
#define b1 (*(const bfloat*)(v1 + 6))
#define n1 ((int)v1[7])
#define hh1 half2(h1, h2)
#define bb1 __nv_bfloat162(b1, b2)
#define s2 ((short)v2[0])
#define r2 ((int)v2[1])
#define u2 ((unsigned)v2[1])
#define l2 ((long long)v2[2])
#define ul2 (v2[2])
#define f2 (*(const float*)(v2 + 3))
#define d2 (*(const double*)(v2 + 4))
#define h2 (*(const half*)(v2 + 5))
#define b2 (*(const bfloat*)(v2 + 6))
#define n2 ((int)v2[7])
#define hh2 half2(h2, h3)
#define bb2 __nv_bfloat162(b2, b3)
#define s3 ((short)v3[0])
#define r3 ((int)v3[1])
#define u3 ((unsigned)v3[1])
#define l3 ((long long)v3[2])
#define ul3 (v3[2])
#define f3 (*(const float*)(v3 + 3))
#define d3 (*(const double*)(v3 + 4))
#define h3 (*(const half*)(v3 + 5))
#define b3 (*(const bfloat*)(v3 + 6))
#define n3 ((int)v3[7])
#define hh3 half2(h3, h1)
#define bb3 __nv_bfloat162(b3, b1)
#define block cg::this_thread_block()
#define TILE(size) cg::tiled_partition<size>(block)

extern "C" __global__ void probe(const Word* values, Word* results) {
    __shared__ __align__(32) char room[8192];
    const int t = blockIdx.x * 128 + threadIdx.x;
    const Word* v1 = values + t % 64 * 8;
    const Word* v2 = values + t / 64 * 8;
    const Word* v3 = values + (t % 64 * 7 + t / 64 * 3 + 1) % 64 * 8;
    Word* at = results + t;
    float f, g;
    double d, e;
    int i;
    bool p, q;
// EACH
    *at = bits(ROW), at += 2048;
// EACH
}

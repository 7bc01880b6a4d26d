// Vector types, dim3 and the built-in index variables.
#pragma once
#pragma clang system_header

#define WG_VECTORS(name, T)                                                                \
    struct name##1 { T x; };                                                               \
    struct __align__(2 * sizeof(T)) name##2 { T x, y; };                                   \
    struct name##3 { T x, y, z; };                                                         \
    struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };        \
    static WG_BOTH name##1 make_##name##1(T x) { return {x}; }                             \
    static WG_BOTH name##2 make_##name##2(T x, T y) { return {x, y}; }                     \
    static WG_BOTH name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }             \
    static WG_BOTH name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }

WG_VECTORS(char, signed char)
WG_VECTORS(uchar, unsigned char)
WG_VECTORS(short, short)
WG_VECTORS(ushort, unsigned short)
WG_VECTORS(int, int)
WG_VECTORS(uint, unsigned)
WG_VECTORS(long, long)
WG_VECTORS(ulong, unsigned long)
WG_VECTORS(longlong, long long)
WG_VECTORS(ulonglong, unsigned long long)
WG_VECTORS(float, float)
WG_VECTORS(double, double)

struct dim3 {
    unsigned x, y, z;
    WG_BOTH constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
    WG_BOTH constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
    WG_BOTH constexpr operator uint3() const { return {x, y, z}; }
};

// Variables with properties, not macros: host code often names its own variables blockDim and gridDim.
#define WG_AXIS(reg, axis)                                                    \
    WG_DEVICE unsigned read_##axis() { return __nvvm_read_ptx_sreg_##reg##_##axis(); } \
    __declspec(property(get = read_##axis)) unsigned axis;
#define WG_INDEX_VARIABLE(name, reg)                                                         \
    struct __warpglass_##reg {                                                               \
        WG_AXIS(reg, x) WG_AXIS(reg, y) WG_AXIS(reg, z)                                      \
        __device__ WG_INLINE operator dim3() const { return {read_x(), read_y(), read_z()}; }  \
        __device__ WG_INLINE operator uint3() const { return {read_x(), read_y(), read_z()}; } \
    };                                                                                       \
    extern const __device__ __attribute__((weak)) __warpglass_##reg name;

WG_INDEX_VARIABLE(threadIdx, tid)
WG_INDEX_VARIABLE(blockIdx, ctaid)
WG_INDEX_VARIABLE(blockDim, ntid)
WG_INDEX_VARIABLE(gridDim, nctaid)

__device__ const int warpSize = 32;

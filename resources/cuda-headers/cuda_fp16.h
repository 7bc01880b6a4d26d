// IEEE's 16-bit floats, singly and in pairs.
#pragma once
#pragma clang system_header

#include "warpglass/rounding.h"

#ifdef __CUDA_ARCH__
template <int Rounding> static WG_BOTH unsigned short __warpglass_to_half(float x) {
    unsigned short bits;
    if constexpr (Rounding == __warpglass_rn) asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    if constexpr (Rounding == __warpglass_rz) asm("cvt.rz.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    if constexpr (Rounding == __warpglass_rd) asm("cvt.rm.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    if constexpr (Rounding == __warpglass_ru) asm("cvt.rp.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
}
static WG_BOTH float __warpglass_from_half(unsigned short bits) {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
}
#else
template <int Rounding> static WG_BOTH unsigned short __warpglass_to_half(float x) {
    if (x != x) return 0x7FFF;
    const unsigned sign = __builtin_signbit(x) ? 0x8000 : 0;
    if (__builtin_isinf(x)) return sign | 0x7C00;
    const int exponent = __builtin_fabsf(x) < 0x1p-14f ? -14 : __builtin_ilogbf(x);
    const float scaled = __builtin_ldexpf(__builtin_fabsf(x), 10 - exponent);
    const bool is_outward = Rounding == (sign ? __warpglass_rd : __warpglass_ru);
    float steps = is_outward ? __builtin_ceilf(scaled) : __builtin_floorf(scaled);
    if (Rounding == __warpglass_rn) steps = __builtin_rintf(scaled);
    const unsigned bits = ((exponent + 14) << 10) + (unsigned)steps;
    const unsigned most = is_outward || Rounding == __warpglass_rn ? 0x7C00 : 0x7BFF;
    return sign | (bits < most ? bits : most);
}
static WG_BOTH float __warpglass_from_half(unsigned short bits) {
    const unsigned sign = (bits & 0x8000u) << 16;
    const float placed = __builtin_bit_cast(float, sign | (bits & 0x7FFFu) << 13);
    if ((bits & 0x7C00) != 0x7C00) return placed * 0x1p112f;
    return __builtin_bit_cast(float, __builtin_bit_cast(unsigned, placed) | 0x7F800000u);
}
#endif

#define WG_H __half
#define WG_H2 __half2
#define WG_NAMED(before, after) before##half##after
#define WG_RAW __half_raw
#define WG_RAW2 __half2_raw
#define WG_FORMAT "f16"
#define WG_IS_BFLOAT 0
#include "warpglass/halves.h"

typedef __half half;
typedef __half2 half2;
typedef __half __nv_half;
typedef __half2 __nv_half2;
typedef __half nv_half;
typedef __half2 nv_half2;

WG_DEVICE half atomicAdd(half* at, half value) {
    asm volatile("atom.add.noftz.f16 %0, [%1], %0;" : "+h"(value.__x) : "l"(at) : "memory");
    return value;
}
WG_DEVICE half2 atomicAdd(half2* at, half2 value) {
    unsigned word = __warpglass_word(value);
    asm volatile("atom.add.noftz.f16x2 %0, [%1], %0;" : "+r"(word) : "l"(at) : "memory");
    return __builtin_bit_cast(half2, word);
}

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3C00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define CUDART_INF_FP16 __ushort_as_half(0x7C00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7FFF)

// bfloat16, the upper half of a float, singly and in pairs. Only instructions that sm_80 has are used.
#pragma once
#pragma clang system_header

#include <cuda_fp16.h>

template <int Rounding> static WG_BOTH unsigned short __warpglass_to_bfloat16(float x) {
#ifdef __CUDA_ARCH__
    if constexpr (Rounding == __warpglass_rn) {
        unsigned short bits;
        asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x));
        return bits;
    }
#endif
    const unsigned bits = __builtin_bit_cast(unsigned, x);
    const unsigned is_negative = bits >> 31;
    unsigned push = 0;
    if constexpr (Rounding == __warpglass_rn) push = 0x7FFF + (bits >> 16 & 1);
    if constexpr (Rounding == __warpglass_rd) push = 0xFFFF * is_negative;
    if constexpr (Rounding == __warpglass_ru) push = 0xFFFF * !is_negative;
    return (x == x) * ((bits + push) >> 16) + (x != x) * 0x7FFF;
}
static WG_BOTH float __warpglass_from_bfloat16(unsigned short bits) { return __builtin_bit_cast(float, (unsigned)bits << 16); }

#define WG_H __nv_bfloat16
#define WG_H2 __nv_bfloat162
#define WG_NAMED(before, after) before##bfloat16##after
#define WG_RAW __nv_bfloat16_raw
#define WG_RAW2 __nv_bfloat162_raw
#define WG_FORMAT "bf16"
#define WG_IS_BFLOAT 1
#include "warpglass/halves.h"

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

template <class Bits, class T> WG_DEVICE T __warpglass_add_by_swapping(T* at, T value) {
    Bits seen = atomicCAS((Bits*)at, (Bits)0, (Bits)0);
    for (;;) {
        const Bits expected = seen;
        seen = atomicCAS((Bits*)at, expected, __builtin_bit_cast(Bits, __builtin_bit_cast(T, expected) + value));
        if (seen == expected) return __builtin_bit_cast(T, seen);
    }
}
WG_DEVICE nv_bfloat16 atomicAdd(nv_bfloat16* at, nv_bfloat16 value) { return __warpglass_add_by_swapping<unsigned short>(at, value); }
WG_DEVICE nv_bfloat162 atomicAdd(nv_bfloat162* at, nv_bfloat162 value) { return __warpglass_add_by_swapping<unsigned>(at, value); }

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7F80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7FFF)

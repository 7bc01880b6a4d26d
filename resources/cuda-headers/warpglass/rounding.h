// What the two 16-bit formats share in their conversions, on the host and on the device.
#pragma once
#pragma clang system_header

enum __warpglass_rounding { __warpglass_rn, __warpglass_rz, __warpglass_rd, __warpglass_ru };

// A float that rounds to 16 bits as the number itself would: cut toward zero, with its last bit set if any was lost.
static WG_BOTH float __warpglass_stand_in(float x) { return x; }
static WG_BOTH float __warpglass_stand_in(double x) {
    const float near = (float)x;
    const unsigned cut = __builtin_bit_cast(unsigned, near) - (__builtin_fabs(near) > __builtin_fabs(x));
    return __builtin_bit_cast(float, cut | (near != x));
}
template <class Integer> static WG_BOTH float __warpglass_stand_in(Integer x) {
    if constexpr (sizeof(Integer) <= 2) return (float)x;
    if constexpr (sizeof(Integer) == 8) {  // the same for the bits that a double can't hold
        const Integer lost = (x & 0x7FF) * (__builtin_fabs((double)x) >= 0x1p53);
        x = (x - lost) | (Integer)(lost != 0) << 11;
    }
    return __warpglass_stand_in((double)x);
}

/// Rounds toward zero and saturates. NaN gives 0, or the top bit of 64.
template <class Integer> static WG_BOTH Integer __warpglass_cut(float x) {
    constexpr bool has_sign = (Integer)-1 < 0;
    constexpr Integer most = (Integer)(~0ull >> (64 - 8 * sizeof(Integer) + has_sign));
    constexpr Integer least = has_sign ? ~most : 0;
#ifdef __CUDA_ARCH__
    if constexpr (sizeof(Integer) == 8) return has_sign ? __float2ll_rz(x) : __float2ull_rz(x);
    else if constexpr (sizeof(Integer) == 4) return has_sign ? __float2int_rz(x) : __float2uint_rz(x);
    else return min(max(__float2int_rz(x), (int)least), (int)most);
#else
    if (x != x) return sizeof(Integer) == 8 ? (Integer)(1ull << 63) : 0;
    if (x <= (float)least) return least;
    return x >= (float)most ? most : (Integer)x;
#endif
}

// cuRAND in device code: Marsaglia's XORWOW and Salmon et al.'s Philox 4x32-10, seeded so as to give cuRAND's streams.
#pragma once
#pragma clang system_header

#include <curand.h>

#include "warpglass/xorwow_jumps.h"

/// Box and Muller's method gives two normal values at a time, so one waits for the next call.
struct __warpglass_spare_normals {
    int boxmuller_flag, boxmuller_flag_double;
    float boxmuller_extra;
    double boxmuller_extra_double;
};

// XORWOW

struct curandStateXORWOW {
    unsigned d, v[5];
    __warpglass_spare_normals __spare;
};
typedef curandStateXORWOW curandStateXORWOW_t, curandState_t, curandState;

WG_DEVICE void __warpglass_shift(unsigned& a, unsigned& b, unsigned& c, unsigned& d, unsigned& e) {
    const unsigned mixed = a ^ a >> 2;
    a = b, b = c, c = d, d = e;
    e ^= e << 4 ^ mixed ^ mixed << 1;
}

WG_DEVICE unsigned curand(curandState* state) {
    __warpglass_shift(state->v[0], state->v[1], state->v[2], state->v[3], state->v[4]);
    state->d += 362437;
    return state->v[4] + state->d;
}

/// Moves on by count·2^power steps. The shifts are linear, so a far state is a sum of some of the next 160.
WG_DEVICE void __warpglass_jump(curandState* state, unsigned long long count, int power) {
    for (; count != 0; count >>= 1, ++power) {
        if (count % 2 == 0) continue;
        unsigned* const v = state->v;
        unsigned a = v[0], b = v[1], c = v[2], d = v[3], e = v[4];
        unsigned sum_a = 0, sum_b = 0, sum_c = 0, sum_d = 0, sum_e = 0;
#pragma nounroll
        for (int word = 0; word < 5; ++word) {
            const unsigned coefficients = __warpglass_xorwow_jumps[power][word];
#pragma unroll 8
            for (int bit = 0; bit < 32; ++bit) {
                if (coefficients >> bit & 1) sum_a ^= a, sum_b ^= b, sum_c ^= c, sum_d ^= d, sum_e ^= e;
                __warpglass_shift(a, b, c, d, e);
            }
        }
        v[0] = sum_a, v[1] = sum_b, v[2] = sum_c, v[3] = sum_d, v[4] = sum_e;
    }
}

WG_DEVICE void skipahead(unsigned long long count, curandState* state) {
    __warpglass_jump(state, count, 0);
    state->d += 362437 * (unsigned)count;
}
WG_DEVICE void skipahead_sequence(unsigned long long count, curandState* state) { __warpglass_jump(state, count, 67); }

WG_DEVICE void curand_init(unsigned long long seed, unsigned long long sequence, unsigned long long offset, curandState* state) {
    const unsigned low = 1099087573u * ((unsigned)seed ^ 0xAAD26B49u);
    const unsigned high = 2591861531u * ((unsigned)(seed >> 32) ^ 0xF7DCEFDDu);
    curandState fresh{6615241 + low + high, {123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low}};
    skipahead_sequence(sequence, &fresh);
    skipahead(offset, &fresh);
    *state = fresh;
}

// Philox

struct curandStatePhilox4_32_10 {
    uint4 ctr, output;
    uint2 key;
    unsigned STATE;  ///< How much of `output` is used up.
    __warpglass_spare_normals __spare;
};
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

/// Adds to the 128-bit counter, and works out its four numbers.
WG_DEVICE void __warpglass_count_on(curandStatePhilox4_32_10* state, unsigned long long low, unsigned long long high) {
    const unsigned long long before = (unsigned long long)state->ctr.y << 32 | state->ctr.x;
    low += before;
    high += ((unsigned long long)state->ctr.w << 32 | state->ctr.z) + (low < before);
    uint4 x = state->ctr = {(unsigned)low, (unsigned)(low >> 32), (unsigned)high, (unsigned)(high >> 32)};
    uint2 key = state->key;
#pragma unroll
    for (int round = 0; round < 10; ++round, key.x += 0x9E3779B9u, key.y += 0xBB67AE85u) {
        const unsigned long long first = 0xD2511F53ull * x.x, second = 0xCD9E8D57ull * x.z;
        x = {(unsigned)(second >> 32) ^ x.y ^ key.x, (unsigned)second, (unsigned)(first >> 32) ^ x.w ^ key.y, (unsigned)first};
    }
    state->output = x;
}

WG_DEVICE void skipahead(unsigned long long count, curandStatePhilox4_32_10* state) {
    const unsigned used = state->STATE + count % 4;
    state->STATE = used % 4;
    __warpglass_count_on(state, count / 4 + used / 4, 0);
}
WG_DEVICE void skipahead_sequence(unsigned long long count, curandStatePhilox4_32_10* state) { __warpglass_count_on(state, 0, count); }

WG_DEVICE void curand_init(unsigned long long seed, unsigned long long sequence, unsigned long long offset, curandStatePhilox4_32_10* state) {
    *state = {{}, {}, {(unsigned)seed, (unsigned)(seed >> 32)}, (unsigned)(offset % 4)};
    __warpglass_count_on(state, offset / 4, sequence);
}

WG_DEVICE unsigned curand(curandStatePhilox4_32_10* state) {
    const bool is_odd = state->STATE % 2;
    const uint4 four = state->output;
    const unsigned next = __warpglass_select(state->STATE < 2, __warpglass_select(is_odd, (int)four.y, (int)four.x),
                                             __warpglass_select(is_odd, (int)four.w, (int)four.z));
    state->STATE = (state->STATE + 1) % 4;
    if (state->STATE == 0) __warpglass_count_on(state, 1, 0);
    return next;
}
WG_DEVICE uint4 curand4(curandStatePhilox4_32_10* state) { return {curand(state), curand(state), curand(state), curand(state)}; }

// Distributions. Uniform values lie above 0, and may be 1.

template <class State> WG_DEVICE double __warpglass_fine_uniform(State* state) {
    const unsigned low = curand(state);
    return (low ^ (unsigned long long)curand(state) << 21) * 0x1p-53 + 0x1p-54;
}
template <class State> WG_DEVICE float curand_uniform(State* state) { return curand(state) * 0x1p-32f + 0x1p-33f; }
WG_DEVICE double curand_uniform_double(curandState* state) { return __warpglass_fine_uniform(state); }
WG_DEVICE double curand_uniform_double(curandStatePhilox4_32_10* state) { return curand(state) * 0x1p-32 + 0x1p-32; }
WG_DEVICE double2 curand_uniform2_double(curandStatePhilox4_32_10* state) { return {__warpglass_fine_uniform(state), __warpglass_fine_uniform(state)}; }
WG_DEVICE float4 curand_uniform4(curandStatePhilox4_32_10* state) {
    return {curand_uniform(state), curand_uniform(state), curand_uniform(state), curand_uniform(state)};
}

template <class State> WG_DEVICE float2 curand_normal2(State* state) {
    const float radius = sqrtf(-2 * logf(curand_uniform(state)));
    const float step = 6.2831855f * 0x1p-32f;
    const float angle = fmaf(curand(state), step, step / 2);
    return {radius * __sinf(angle), radius * __cosf(angle)};
}
template <class State> WG_DEVICE double2 curand_normal2_double(State* state) {
    const double radius = sqrt(-2 * log(__warpglass_fine_uniform(state)));
    const double half_turns = 2 * __warpglass_fine_uniform(state);
    return {radius * sinpi(half_turns), radius * cospi(half_turns)};
}
WG_DEVICE float4 curand_normal4(curandStatePhilox4_32_10* state) {
    const float2 first = curand_normal2(state), second = curand_normal2(state);
    return {first.x, first.y, second.x, second.y};
}

#define WG_NORMALS(T, suffix)                                                                           \
    template <class State> WG_DEVICE T curand_normal##suffix(State* state) {                            \
        __warpglass_spare_normals& spare = state->__spare;                                              \
        spare.boxmuller_flag##suffix = !spare.boxmuller_flag##suffix;                                   \
        if (!spare.boxmuller_flag##suffix) return spare.boxmuller_extra##suffix;                        \
        const T##2 pair = curand_normal2##suffix(state);                                                \
        spare.boxmuller_extra##suffix = pair.y;                                                         \
        return pair.x;                                                                                  \
    }                                                                                                   \
    template <class State> WG_DEVICE T curand_log_normal##suffix(State* state, T mean, T deviation) {   \
        return exp(mean + deviation * curand_normal##suffix(state));                                    \
    }
WG_NORMALS(float, )
WG_NORMALS(double, _double)

// Atomic functions, through generic addresses.
#pragma once
#pragma clang system_header

#define WG_ATOMIC_AS(name, text, T, t)                                                           \
    WG_DEVICE T name(T* at, T value) {                                                           \
        T old;                                                                                   \
        asm volatile("atom." text " %0, [%1], %2;" : "=" t(old) : "l"(at), t(value) : "memory"); \
        return old;                                                                              \
    }
#define WG_COMPARE_AND_SWAP(name, text, T, t)                                                                     \
    WG_DEVICE T name(T* at, T expected, T value) {                                                                \
        T old;                                                                                                    \
        asm volatile("atom." text " %0, [%1], %2, %3;" : "=" t(old) : "l"(at), t(expected), t(value) : "memory"); \
        return old;                                                                                               \
    }
#define WG_INTEGER_ATOMICS(suffix, scope, T, t, sign, bits)                                                         \
    WG_ATOMIC_AS(atomicAdd##suffix, scope "add.u" bits, T, t) WG_ATOMIC_AS(atomicExch##suffix, scope "exch.b" bits, T, t) \
    WG_ATOMIC_AS(atomicMin##suffix, scope "min." sign bits, T, t)                                                   \
    WG_ATOMIC_AS(atomicMax##suffix, scope "max." sign bits, T, t)                                                   \
    WG_ATOMIC_AS(atomicAnd##suffix, scope "and.b" bits, T, t) WG_ATOMIC_AS(atomicOr##suffix, scope "or.b" bits, T, t) \
    WG_ATOMIC_AS(atomicXor##suffix, scope "xor.b" bits, T, t)                                                       \
    WG_COMPARE_AND_SWAP(atomicCAS##suffix, scope "cas.b" bits, T, t)                                                \
    WG_DEVICE T atomicSub##suffix(T* at, T value) { return atomicAdd##suffix(at, (T)(0ull - value)); }

// CUDA promises only that each element of a vector is added atomically.
#define WG_ATOMICS(suffix, scope)                                                                     \
    WG_INTEGER_ATOMICS(suffix, scope, int, "r", "s", "32")                                            \
    WG_INTEGER_ATOMICS(suffix, scope, unsigned, "r", "u", "32")                                       \
    WG_INTEGER_ATOMICS(suffix, scope, long long, "l", "s", "64")                                      \
    WG_INTEGER_ATOMICS(suffix, scope, unsigned long long, "l", "u", "64")                             \
    WG_COMPARE_AND_SWAP(atomicCAS##suffix, scope "cas.b16", unsigned short, "h")                      \
    WG_ATOMIC_AS(atomicInc##suffix, scope "inc.u32", unsigned, "r")                                   \
    WG_ATOMIC_AS(atomicDec##suffix, scope "dec.u32", unsigned, "r")                                   \
    WG_ATOMIC_AS(atomicAdd##suffix, scope "add.f32", float, "f")                                      \
    WG_ATOMIC_AS(atomicAdd##suffix, scope "add.f64", double, "d")                                     \
    WG_ATOMIC_AS(atomicExch##suffix, scope "exch.b32", float, "f")                                    \
    WG_DEVICE float2 atomicAdd##suffix(float2* at, float2 v) {                                        \
        return {atomicAdd##suffix(&at->x, v.x), atomicAdd##suffix(&at->y, v.y)};                      \
    }                                                                                                 \
    WG_DEVICE float4 atomicAdd##suffix(float4* at, float4 v) {                                        \
        return {atomicAdd##suffix(&at->x, v.x), atomicAdd##suffix(&at->y, v.y),                       \
                atomicAdd##suffix(&at->z, v.z), atomicAdd##suffix(&at->w, v.w)};                      \
    }
WG_ATOMICS(, "")
WG_ATOMICS(_block, "cta.")
WG_ATOMICS(_system, "sys.")

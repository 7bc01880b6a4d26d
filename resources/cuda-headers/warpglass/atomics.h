// Atomic functions, through generic addresses.
#pragma once
#pragma clang system_header

#define WG_ATOMIC_AS(name, text, T, t)                                                                  \
    WG_DEVICE T name(T* at, T value) {                                                                  \
        T old;                                                                                          \
        asm volatile("atom." text " %0, [%1], %2;" : "=" t(old) : "l"(at), t(value) : "memory");        \
        return old;                                                                                     \
    }
#define WG_ATOMIC(name, text, T, t) \
    WG_ATOMIC_AS(name, text, T, t) WG_ATOMIC_AS(name##_block, text, T, t) WG_ATOMIC_AS(name##_system, text, T, t)
#define WG_COMPARE_AND_SWAP(text, T, t)                                                                             \
    WG_DEVICE T atomicCAS(T* at, T expected, T value) {                                                             \
        T old;                                                                                                      \
        asm volatile("atom.cas." text " %0, [%1], %2, %3;" : "=" t(old) : "l"(at), t(expected), t(value) : "memory"); \
        return old;                                                                                                 \
    }
#define WG_INTEGER_ATOMICS(T, t, sign, bits)                                                   \
    WG_ATOMIC(atomicAdd, "add.u" bits, T, t) WG_ATOMIC(atomicExch, "exch.b" bits, T, t)        \
    WG_ATOMIC(atomicMin, "min." sign bits, T, t) WG_ATOMIC(atomicMax, "max." sign bits, T, t)  \
    WG_ATOMIC(atomicAnd, "and.b" bits, T, t) WG_ATOMIC(atomicOr, "or.b" bits, T, t)            \
    WG_ATOMIC(atomicXor, "xor.b" bits, T, t) WG_COMPARE_AND_SWAP("b" bits, T, t)               \
    WG_DEVICE T atomicSub(T* at, T value) { return atomicAdd(at, (T)(0ull - value)); }

WG_INTEGER_ATOMICS(int, "r", "s", "32")
WG_INTEGER_ATOMICS(unsigned, "r", "u", "32")
WG_INTEGER_ATOMICS(long long, "l", "s", "64")
WG_INTEGER_ATOMICS(unsigned long long, "l", "u", "64")
WG_COMPARE_AND_SWAP("b16", unsigned short, "h")
WG_ATOMIC(atomicInc, "inc.u32", unsigned, "r")
WG_ATOMIC(atomicDec, "dec.u32", unsigned, "r")
WG_ATOMIC(atomicAdd, "add.f32", float, "f")
WG_ATOMIC(atomicAdd, "add.f64", double, "d")
WG_ATOMIC(atomicExch, "exch.b32", float, "f")

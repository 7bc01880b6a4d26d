// Halves can be stored and converted. Their arithmetic compiles, and is refused by instruction.
#pragma once
#pragma clang system_header

struct __half {
    unsigned short bits;

    __half() = default;
    WG_BOTH __half(float x) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x)); }
    WG_BOTH operator float() const {
        float x;
        asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
        return x;
    }
};
typedef __half half;

static WG_BOTH half __float2half(float x) { return x; }
static WG_BOTH half __float2half_rn(float x) { return x; }
static WG_BOTH float __half2float(half x) { return x; }

// The operator is a template, so that an operand of another type makes it float arithmetic and not ambiguous.
template <class T> struct __if_half {};
template <> struct __if_half<half> { typedef half type; };
#define WG_HALF(name, symbol, text)                                                                          \
    WG_DEVICE half name(half x, half y) { asm(text " %0, %0, %1;" : "+h"(x.bits) : "h"(y.bits)); return x; } \
    WG_DEVICE half& operator symbol##=(half& x, half y) { return x = name(x, y); }                           \
    template <class T> WG_DEVICE typename __if_half<T>::type operator symbol(T x, T y) { return name(x, y); }
WG_HALF(__hadd, +, "add.f16") WG_HALF(__hsub, -, "sub.f16") WG_HALF(__hmul, *, "mul.f16")

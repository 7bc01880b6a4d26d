// The types and functions of one 16-bit format. cuda_fp16.h and cuda_bf16.h each include this, having defined:
//   WG_H and WG_H2, the types of one value and of a pair, and WG_RAW and WG_RAW2, those of their bits;
//   WG_NAMED(before, after), which puts the format's name into a function's; WG_FORMAT, its name in PTX; WG_IS_BFLOAT.
#pragma clang system_header

#define WG_ANYWHERE static WG_BOTH

// Types

struct __align__(2) WG_RAW { unsigned short x; };
struct __align__(4) WG_RAW2 { unsigned short x, y; };

template <int Rounding, class Number> WG_ANYWHERE WG_RAW WG_NAMED(__warpglass_rounded_to_, )(Number x) {
    // An integer that a float can't hold is far beyond a half.
    if constexpr (__is_integral(Number) && !WG_IS_BFLOAT) return {WG_NAMED(__warpglass_to_, )<Rounding>((float)x)};
    else return {WG_NAMED(__warpglass_to_, )<Rounding>(__warpglass_stand_in(x))};
}

struct __align__(2) WG_H {
    unsigned short __x;

    WG_H() = default;
    WG_BOTH constexpr WG_H(WG_RAW raw) : __x(raw.x) {}
#define WG_FROM(Number) WG_BOTH WG_H(Number x) : WG_H(WG_NAMED(__warpglass_rounded_to_, )<__warpglass_rn>(x)) {}
    WG_FROM(float) WG_FROM(double) WG_FROM(short) WG_FROM(unsigned short) WG_FROM(int) WG_FROM(unsigned)
    WG_FROM(long) WG_FROM(unsigned long) WG_FROM(long long) WG_FROM(unsigned long long)

    WG_BOTH operator WG_RAW() const { return {__x}; }
    WG_BOTH operator float() const { return WG_NAMED(__warpglass_from_, )(__x); }
#define WG_TO(Integer) WG_BOTH explicit operator Integer() const { return __warpglass_cut<Integer>(operator float()); }
    WG_TO(char) WG_TO(signed char) WG_TO(unsigned char) WG_TO(short) WG_TO(unsigned short) WG_TO(int) WG_TO(unsigned)
    WG_TO(long) WG_TO(unsigned long) WG_TO(long long) WG_TO(unsigned long long)
};

struct __align__(4) WG_H2 {
    WG_H x, y;

    WG_H2() = default;
    WG_BOTH constexpr WG_H2(WG_H low, WG_H high) : x(low), y(high) {}
    WG_BOTH constexpr WG_H2(WG_RAW2 raw) : x(WG_RAW{raw.x}), y(WG_RAW{raw.y}) {}
    WG_BOTH operator WG_RAW2() const { return {x.__x, y.__x}; }
};

WG_ANYWHERE unsigned __warpglass_word(WG_H2 a) { return __builtin_bit_cast(unsigned, a); }

// Conversions

#define WG_WHOLE(suffix, round, name, Integer)                                                                    \
    WG_ANYWHERE Integer WG_NAMED(__, 2##name##_##suffix)(WG_H a) { return __warpglass_cut<Integer>(round(a)); }   \
    WG_ANYWHERE WG_H WG_NAMED(__##name##2, _##suffix)(Integer x) { return WG_NAMED(__warpglass_rounded_to_, )<__warpglass_##suffix>(x); }
#define WG_CONVERSIONS(suffix, round)                                                                             \
    WG_WHOLE(suffix, round, short, short) WG_WHOLE(suffix, round, ushort, unsigned short)                         \
    WG_WHOLE(suffix, round, int, int) WG_WHOLE(suffix, round, uint, unsigned)                                     \
    WG_WHOLE(suffix, round, ll, long long) WG_WHOLE(suffix, round, ull, unsigned long long)                       \
    WG_ANYWHERE WG_H WG_NAMED(__float2, _##suffix)(float x) { return WG_NAMED(__warpglass_rounded_to_, )<__warpglass_##suffix>(x); }
WG_CONVERSIONS(rn, __builtin_rintf) WG_CONVERSIONS(rz, float)
WG_CONVERSIONS(rd, __builtin_floorf) WG_CONVERSIONS(ru, __builtin_ceilf)

WG_ANYWHERE WG_H WG_NAMED(__float2, )(float x) { return x; }
WG_ANYWHERE WG_H WG_NAMED(__double2, )(double x) { return x; }
WG_ANYWHERE float WG_NAMED(__, 2float)(WG_H a) { return a; }
WG_ANYWHERE signed char WG_NAMED(__, 2char_rz)(WG_H a) { return (signed char)a; }
WG_ANYWHERE unsigned char WG_NAMED(__, 2uchar_rz)(WG_H a) { return (unsigned char)a; }
WG_ANYWHERE short WG_NAMED(__, _as_short)(WG_H a) { return a.__x; }
WG_ANYWHERE unsigned short WG_NAMED(__, _as_ushort)(WG_H a) { return a.__x; }
WG_ANYWHERE WG_H WG_NAMED(__short_as_, )(short bits) { return WG_RAW{(unsigned short)bits}; }
WG_ANYWHERE WG_H WG_NAMED(__ushort_as_, )(unsigned short bits) { return WG_RAW{bits}; }

WG_ANYWHERE WG_H2 WG_NAMED(make_, 2)(WG_H low, WG_H high) { return {low, high}; }
WG_ANYWHERE WG_H2 WG_NAMED(__halves2, 2)(WG_H low, WG_H high) { return {low, high}; }
WG_ANYWHERE WG_H2 WG_NAMED(__floats2, 2_rn)(float low, float high) { return {low, high}; }
WG_ANYWHERE WG_H2 WG_NAMED(__float2, 2_rn)(float x) { return {x, x}; }
WG_ANYWHERE WG_H2 WG_NAMED(__float22, 2_rn)(float2 v) { return {v.x, v.y}; }
WG_ANYWHERE float2 WG_NAMED(__, 22float2)(WG_H2 a) { return {a.x, a.y}; }
#if WG_IS_BFLOAT
WG_ANYWHERE WG_H2 __bfloat162bfloat162(WG_H a) { return {a, a}; }
#else
WG_ANYWHERE WG_H2 __half2half2(WG_H a) { return {a, a}; }
#endif
WG_ANYWHERE WG_H2 __lowhigh2highlow(WG_H2 a) { return {a.y, a.x}; }
#define WG_SIDE(side, member)                                                                             \
    WG_ANYWHERE float __##side##2float(WG_H2 a) { return a.member; }                                      \
    WG_ANYWHERE WG_H WG_NAMED(__##side##2, )(WG_H2 a) { return a.member; }                                \
    WG_ANYWHERE WG_H2 WG_NAMED(__##side##2, 2)(WG_H2 a) { return {a.member, a.member}; }                  \
    WG_ANYWHERE WG_H2 WG_NAMED(__##side##s2, 2)(WG_H2 a, WG_H2 b) { return {a.member, b.member}; }
WG_SIDE(low, x) WG_SIDE(high, y)

// Arithmetic. On the device it is one instruction. The host works in floats, which round to the same result.

#ifdef __CUDA_ARCH__
#define WG_INSTRUCTION(name, name2, text, operands, on_host)                                                   \
    WG_ANYWHERE WG_H name(WG_H a, WG_H b, WG_H c) {                                                            \
        asm(text "." WG_FORMAT " %0, " operands ";" : "=h"(a.__x) : "h"(a.__x), "h"(b.__x), "h"(c.__x));       \
        return a;                                                                                              \
    }                                                                                                          \
    WG_ANYWHERE WG_H2 name2(WG_H2 a, WG_H2 b, WG_H2 c) {                                                       \
        unsigned out;                                                                                          \
        asm(text "." WG_FORMAT "x2 %0, " operands ";"                                                          \
            : "=r"(out) : "r"(__warpglass_word(a)), "r"(__warpglass_word(b)), "r"(__warpglass_word(c)));       \
        return __builtin_bit_cast(WG_H2, out);                                                                 \
    }
#else
#define WG_INSTRUCTION(name, name2, text, operands, on_host)                                                   \
    WG_ANYWHERE WG_H name(WG_H a, WG_H b, WG_H c) { const double x = a, y = b, z = c; return on_host; }        \
    WG_ANYWHERE WG_H2 name2(WG_H2 a, WG_H2 b, WG_H2 c) { return {name(a.x, b.x, c.x), name(a.y, b.y, c.y)}; }
#endif
#define WG_OF_TWO(name, name2, text, on_host)                                                   \
    WG_INSTRUCTION(__warpglass##name, __warpglass##name, text, "%1, %2", on_host)               \
    WG_ANYWHERE WG_H name(WG_H a, WG_H b) { return __warpglass##name(a, b, b); }                \
    WG_ANYWHERE WG_H2 name2(WG_H2 a, WG_H2 b) { return __warpglass##name(a, b, b); }

WG_INSTRUCTION(__hfma, __hfma2, "fma.rn", "%1, %2, %3", x * y + z)
WG_INSTRUCTION(__hfma_relu, __hfma2_relu, "fma.rn.relu", "%1, %2, %3", x * y + z < 0 ? 0 : x * y + z)
WG_OF_TWO(__hmin, __hmin2, "min", y != y || x < y || (x == y && __builtin_signbit(x)) ? x : y)
WG_OF_TWO(__hmax, __hmax2, "max", y != y || x > y || (x == y && __builtin_signbit(y)) ? x : y)
WG_OF_TWO(__hmin_nan, __hmin2_nan, "min.NaN", x != x || y != y ? WG_H(x + y) : __hmin(a, b))
WG_OF_TWO(__hmax_nan, __hmax2_nan, "max.NaN", x != x || y != y ? WG_H(x + y) : __hmax(a, b))
#if WG_IS_BFLOAT
// Before sm_90 the fused multiply-add does all three, with 1, -1 and -0.
WG_ANYWHERE WG_H __hadd(WG_H a, WG_H b) { return __hfma(b, WG_RAW{0x3F80}, a); }
WG_ANYWHERE WG_H __hsub(WG_H a, WG_H b) { return __hfma(b, WG_RAW{0xBF80}, a); }
WG_ANYWHERE WG_H __hmul(WG_H a, WG_H b) { return __hfma(a, b, WG_RAW{0x8000}); }
WG_ANYWHERE WG_H2 __hadd2(WG_H2 a, WG_H2 b) { return __hfma2(b, WG_RAW2{0x3F80, 0x3F80}, a); }
WG_ANYWHERE WG_H2 __hsub2(WG_H2 a, WG_H2 b) { return __hfma2(b, WG_RAW2{0xBF80, 0xBF80}, a); }
WG_ANYWHERE WG_H2 __hmul2(WG_H2 a, WG_H2 b) { return __hfma2(a, b, WG_RAW2{0x8000, 0x8000}); }
#else
WG_OF_TWO(__hadd, __hadd2, "add", x + y) WG_OF_TWO(__hsub, __hsub2, "sub", x - y) WG_OF_TWO(__hmul, __hmul2, "mul", x * y)
#endif
WG_ANYWHERE WG_H __hdiv(WG_H a, WG_H b) { return (float)a / (float)b; }
WG_ANYWHERE WG_H2 __h2div(WG_H2 a, WG_H2 b) { return {__hdiv(a.x, b.x), __hdiv(a.y, b.y)}; }
WG_ANYWHERE WG_H __hneg(WG_H a) { return WG_RAW{(unsigned short)(a.__x ^ 0x8000)}; }
WG_ANYWHERE WG_H __habs(WG_H a) { return WG_RAW{(unsigned short)(a.__x & 0x7FFF)}; }
WG_ANYWHERE WG_H2 __hneg2(WG_H2 a) { return __builtin_bit_cast(WG_H2, __warpglass_word(a) ^ 0x80008000u); }
WG_ANYWHERE WG_H2 __habs2(WG_H2 a) { return __builtin_bit_cast(WG_H2, __warpglass_word(a) & 0x7FFF7FFFu); }

/// Into 0 to 1, with NaN as 0.
WG_ANYWHERE WG_H __warpglass_saturated(WG_H a) { return __hmin(__hmax(a, WG_RAW{}), WG_H(1.0f)); }
WG_ANYWHERE WG_H2 __warpglass_saturated(WG_H2 a) { return __hmin2(__hmax2(a, WG_RAW2{}), WG_H2(1.0f, 1.0f)); }
#define WG_VARIANTS(name, T)                                           \
    WG_ANYWHERE T name##_rn(T a, T b) { return name(a, b); }           \
    WG_ANYWHERE T name##_sat(T a, T b) { return __warpglass_saturated(name(a, b)); }
WG_VARIANTS(__hadd, WG_H) WG_VARIANTS(__hsub, WG_H) WG_VARIANTS(__hmul, WG_H)
WG_VARIANTS(__hadd2, WG_H2) WG_VARIANTS(__hsub2, WG_H2) WG_VARIANTS(__hmul2, WG_H2)
WG_ANYWHERE WG_H __hfma_sat(WG_H a, WG_H b, WG_H c) { return __warpglass_saturated(__hfma(a, b, c)); }
WG_ANYWHERE WG_H2 __hfma2_sat(WG_H2 a, WG_H2 b, WG_H2 c) { return __warpglass_saturated(__hfma2(a, b, c)); }
/// a·b + c, as complex numbers.
WG_ANYWHERE WG_H2 __hcmadd(WG_H2 a, WG_H2 b, WG_H2 c) {
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

// Comparisons. Those that end in u hold of a NaN.

#define WG_COMPARISON(name, holds)                                                                               \
    WG_ANYWHERE bool __h##name(WG_H a, WG_H b) { const float x = a, y = b; return holds; }                       \
    WG_ANYWHERE bool __hb##name##2(WG_H2 a, WG_H2 b) { return __h##name(a.x, b.x) & __h##name(a.y, b.y); }       \
    WG_ANYWHERE unsigned __h##name##2_mask(WG_H2 a, WG_H2 b) {                                                   \
        return __h##name(a.x, b.x) * 0xFFFFu | __h##name(a.y, b.y) * 0xFFFF0000u;                                \
    }                                                                                                            \
    WG_ANYWHERE WG_H2 __h##name##2(WG_H2 a, WG_H2 b) { return {(float)__h##name(a.x, b.x), (float)__h##name(a.y, b.y)}; }
WG_COMPARISON(eq, x == y) WG_COMPARISON(ne, (x < y) | (x > y)) WG_COMPARISON(lt, x < y)
WG_COMPARISON(le, x <= y) WG_COMPARISON(gt, x > y) WG_COMPARISON(ge, x >= y)
WG_COMPARISON(equ, !((x < y) | (x > y))) WG_COMPARISON(neu, x != y) WG_COMPARISON(ltu, !(x >= y))
WG_COMPARISON(leu, !(x > y)) WG_COMPARISON(gtu, !(x <= y)) WG_COMPARISON(geu, !(x < y))
WG_ANYWHERE bool __hisnan(WG_H a) { return __hneu(a, a); }
WG_ANYWHERE WG_H2 __hisnan2(WG_H2 a) { return __hneu2(a, a); }
WG_ANYWHERE int __hisinf(WG_H a) { return __builtin_isinf_sign((float)a); }

// Operators. Those of one value are templates, so that an operand of another type makes them float arithmetic.

template <class T, class Result> struct WG_NAMED(__warpglass_if_, ) {};
template <class Result> struct WG_NAMED(__warpglass_if_, )<WG_H, Result> { typedef Result type; };
#define WG_OPERATOR(symbol, Result, Result2, name, name2)                                                          \
    template <class T> WG_ANYWHERE typename WG_NAMED(__warpglass_if_, )<T, Result>::type operator symbol(T a, T b) { return name(a, b); } \
    WG_ANYWHERE Result2 operator symbol(WG_H2 a, WG_H2 b) { return name2(a, b); }
#define WG_ARITHMETIC(symbol, name, name2)                                                 \
    WG_OPERATOR(symbol, WG_H, WG_H2, name, name2)                                          \
    WG_ANYWHERE WG_H& operator symbol##=(WG_H& a, WG_H b) { return a = name(a, b); }       \
    WG_ANYWHERE WG_H2& operator symbol##=(WG_H2& a, WG_H2 b) { return a = name2(a, b); }
WG_ARITHMETIC(+, __hadd, __hadd2) WG_ARITHMETIC(-, __hsub, __hsub2)
WG_ARITHMETIC(*, __hmul, __hmul2) WG_ARITHMETIC(/, __hdiv, __h2div)
WG_OPERATOR(==, bool, bool, __heq, __hbeq2) WG_OPERATOR(!=, bool, bool, __hneu, __hbneu2)
WG_OPERATOR(<, bool, bool, __hlt, __hblt2) WG_OPERATOR(<=, bool, bool, __hle, __hble2)
WG_OPERATOR(>, bool, bool, __hgt, __hbgt2) WG_OPERATOR(>=, bool, bool, __hge, __hbge2)
#define WG_UNARY_OPERATORS(T, negated, one)                                                 \
    WG_ANYWHERE T operator+(T a) { return a; }                                              \
    WG_ANYWHERE T operator-(T a) { return negated(a); }                                     \
    WG_ANYWHERE T& operator++(T& a) { return a += one; }                                    \
    WG_ANYWHERE T& operator--(T& a) { return a -= one; }                                    \
    WG_ANYWHERE T operator++(T& a, int) { const T before = a; ++a; return before; }         \
    WG_ANYWHERE T operator--(T& a, int) { const T before = a; --a; return before; }
WG_UNARY_OPERATORS(WG_H, __hneg, WG_H(1.0f)) WG_UNARY_OPERATORS(WG_H2, __hneg2, WG_H2(1.0f, 1.0f))

// Functions, worked out in floats

#define WG_FUNCTION(name, of_float)                                    \
    WG_DEVICE WG_H h##name(WG_H a) { return of_float((float)a); }      \
    WG_DEVICE WG_H2 h2##name(WG_H2 a) { return {h##name(a.x), h##name(a.y)}; }
WG_FUNCTION(trunc, truncf) WG_FUNCTION(ceil, ceilf) WG_FUNCTION(floor, floorf) WG_FUNCTION(rint, rintf)
WG_FUNCTION(sqrt, sqrtf) WG_FUNCTION(rsqrt, rsqrtf) WG_FUNCTION(rcp, __frcp_rn)
WG_FUNCTION(log, __logf) WG_FUNCTION(log2, __log2f) WG_FUNCTION(log10, __log10f)
WG_FUNCTION(exp, __expf) WG_FUNCTION(exp2, __warpglass_ex2) WG_FUNCTION(exp10, __exp10f)
WG_FUNCTION(sin, sinf) WG_FUNCTION(cos, cosf) WG_FUNCTION(tanh, tanhf) WG_FUNCTION(tanh_approx, __tanhf)

#define WG_HALF_SHUFFLE(name)                                                                        \
    WG_DEVICE WG_H name(unsigned mask, WG_H a, int lane, int width = 32) {                           \
        return WG_RAW{(unsigned short)name(mask, (int)a.__x, lane, width)};                          \
    }                                                                                                \
    WG_DEVICE WG_H2 name(unsigned mask, WG_H2 a, int lane, int width = 32) {                         \
        return __builtin_bit_cast(WG_H2, name(mask, __warpglass_word(a), lane, width));              \
    }
WG_HALF_SHUFFLE(__shfl_sync) WG_HALF_SHUFFLE(__shfl_up_sync) WG_HALF_SHUFFLE(__shfl_down_sync) WG_HALF_SHUFFLE(__shfl_xor_sync)

#undef WG_H
#undef WG_H2
#undef WG_NAMED
#undef WG_RAW
#undef WG_RAW2
#undef WG_FORMAT
#undef WG_IS_BFLOAT

// The device's math functions. Those that PTX lacks are left as calls, which the simulator runs.
#pragma once
#pragma clang system_header

// Whether a call's arguments are numbers that C++ would widen to double.
template <bool> struct __warpglass_if {};
template <> struct __warpglass_if<true> { typedef double type; };
template <class T, class U> struct __warpglass_widened : __warpglass_if<__is_arithmetic(T) && __is_arithmetic(U)> {};
#define WG_WIDENED(T, U) typename __warpglass_widened<T, U>::type

// One instruction, as on hardware: a conditional here would show as a branch that the user never wrote.
#define WG_SELECT(T, bits, constraint)                                                   \
    WG_DEVICE T __warpglass_select(bool first, T a, T b) {                               \
        asm("{ .reg .pred p; setp.ne.s32 p, %2, 0; selp.b" bits " %0, %0, %1, p; }"      \
            : "+" constraint(a) : constraint(b), "r"((int)first));                       \
        return a;                                                                        \
    }
WG_SELECT(int, "32", "r") WG_SELECT(float, "32", "f") WG_SELECT(double, "64", "d")

#define WG_IN_STD(name) namespace std { using ::name; using ::name##f; }

#define WG_UNARY(name, single, twice)                                   \
    WG_DEVICE float name##f(float x) { return single; }                 \
    WG_DEVICE float name(float x) { return name##f(x); }                \
    WG_DEVICE double name(double x) { return twice; }                   \
    template <class T> WG_DEVICE WG_WIDENED(T, T) name(T x) { return name((double)x); } \
    WG_IN_STD(name)

#define WG_BINARY(name, single, twice)                                  \
    WG_DEVICE float name##f(float x, float y) { return single; }        \
    WG_DEVICE float name(float x, float y) { return name##f(x, y); }    \
    WG_DEVICE double name(double x, double y) { return twice; }         \
    template <class T, class U>                                         \
    WG_DEVICE WG_WIDENED(T, U) name(T x, U y) { return name((double)x, (double)y); } \
    WG_IN_STD(name)

#define WG_CALL_1(name)                                                 \
    extern "C" __device__ __attribute__((const)) float __nv_##name##f(float); \
    extern "C" __device__ __attribute__((const)) double __nv_##name(double);  \
    WG_UNARY(name, __nv_##name##f(x), __nv_##name(x))
#define WG_CALL_2(name)                                                        \
    extern "C" __device__ __attribute__((const)) float __nv_##name##f(float, float);  \
    extern "C" __device__ __attribute__((const)) double __nv_##name(double, double);  \
    WG_BINARY(name, __nv_##name##f(x, y), __nv_##name(x, y))
// What the simulator provides under no name of C's.
#define WG_LIBRARY_2(name)                                                            \
    extern "C" __device__ __attribute__((const)) float __nv_##name##f(float, float);  \
    extern "C" __device__ __attribute__((const)) double __nv_##name(double, double);
WG_LIBRARY_2(scalb) WG_LIBRARY_2(quotient) WG_LIBRARY_2(bessel_j) WG_LIBRARY_2(bessel_y)

#define WG_BUILTIN_1(name) WG_UNARY(name, __builtin_##name##f(x), __builtin_##name(x))
#define WG_BUILTIN_2(name) WG_BINARY(name, __builtin_##name##f(x, y), __builtin_##name(x, y))

WG_CALL_1(sin) WG_CALL_1(cos) WG_CALL_1(tan) WG_CALL_1(sinpi) WG_CALL_1(cospi)
WG_CALL_1(asin) WG_CALL_1(acos) WG_CALL_1(atan)
WG_CALL_1(sinh) WG_CALL_1(cosh) WG_CALL_1(tanh) WG_CALL_1(asinh) WG_CALL_1(acosh) WG_CALL_1(atanh)
WG_CALL_1(exp) WG_CALL_1(exp2) WG_CALL_1(exp10) WG_CALL_1(expm1)
WG_CALL_1(log) WG_CALL_1(log2) WG_CALL_1(log10) WG_CALL_1(log1p) WG_CALL_1(logb) WG_CALL_1(cbrt)
WG_CALL_1(erf) WG_CALL_1(erfc) WG_CALL_1(normcdf) WG_CALL_1(lgamma) WG_CALL_1(tgamma)
WG_CALL_1(erfcx) WG_CALL_1(erfinv) WG_CALL_1(erfcinv) WG_CALL_1(normcdfinv) WG_CALL_1(rcbrt)
WG_CALL_1(cyl_bessel_i0) WG_CALL_1(cyl_bessel_i1)
WG_CALL_2(pow) WG_CALL_2(atan2) WG_CALL_2(hypot) WG_CALL_2(fmod) WG_CALL_2(remainder) WG_CALL_2(nextafter)

WG_BUILTIN_1(sqrt) WG_BUILTIN_1(fabs) WG_BUILTIN_1(floor) WG_BUILTIN_1(ceil) WG_BUILTIN_1(trunc)
WG_BUILTIN_1(round) WG_BUILTIN_1(rint) WG_BUILTIN_1(nearbyint)
WG_BUILTIN_2(fmin) WG_BUILTIN_2(fmax) WG_BUILTIN_2(copysign)
WG_BINARY(fdim, __warpglass_select(x <= y, 0.0f, x - y), __warpglass_select(x <= y, 0.0, x - y))
WG_UNARY(rsqrt, __nvvm_rsqrt_approx_f(x), 1.0 / __builtin_sqrt(x))
// Scaled down, since the length may overflow where its reciprocal does not underflow.
WG_BINARY(rhypot, 0.5f / hypotf(x / 2, y / 2), 0.5 / hypot(x / 2, y / 2))

// Conversions that saturate, as hardware's do. A C++ cast is undefined out of range.
WG_DEVICE long long __warpglass_whole(float x) { long long out; asm("cvt.rzi.s64.f32 %0, %1;" : "=l"(out) : "f"(x)); return out; }
WG_DEVICE long long __warpglass_whole(double x) { long long out; asm("cvt.rzi.s64.f64 %0, %1;" : "=l"(out) : "d"(x)); return out; }

// The functions of one precision. Each goes by C's name, which ends in `f` for floats.
#define WG_PRECISION(T, f)                                                                                          \
    WG_DEVICE T fma##f(T x, T y, T z) { return __builtin_fma##f(x, y, z); }                                         \
    WG_DEVICE T scalbln##f(T x, long n) { return __nv_scalb##f(x, (T)n); }                                          \
    WG_DEVICE T scalbn##f(T x, int n) { return __nv_scalb##f(x, (T)n); }                                            \
    WG_DEVICE T ldexp##f(T x, int n) { return scalbn##f(x, n); }                                                    \
    WG_DEVICE int ilogb##f(T x) { return (int)fmin(fmax((double)logb(x), -0x1p31), 0x1p31 - 1); }                   \
    WG_DEVICE T frexp##f(T x, int* n) {                                                                             \
        *n = (int)__warpglass_select((x != 0) & __builtin_isfinite(x), logb(x) + 1, (T)0);                          \
        return scalbn##f(x, -*n);                                                                                   \
    }                                                                                                               \
    WG_DEVICE T modf##f(T x, T* whole) {                                                                            \
        *whole = trunc(x);                                                                                          \
        return copysign(__warpglass_select(x == *whole, (T)0, x - *whole), x);                                      \
    }                                                                                                               \
    WG_DEVICE T remquo##f(T x, T y, int* quotient) { *quotient = (int)__nv_quotient##f(x, y); return remainder(x, y); } \
    WG_DEVICE long lrint##f(T x) { return __warpglass_whole(rint(x)); }                                             \
    WG_DEVICE long lround##f(T x) { return __warpglass_whole(round(x)); }                                           \
    WG_DEVICE long long llrint##f(T x) { return __warpglass_whole(rint(x)); }                                       \
    WG_DEVICE long long llround##f(T x) { return __warpglass_whole(round(x)); }                                     \
    WG_DEVICE void sincos##f(T x, T* s, T* c) { *s = sin(x); *c = cos(x); }                                         \
    WG_DEVICE void sincospi##f(T x, T* s, T* c) { *s = sinpi(x); *c = cospi(x); }                                   \
    WG_DEVICE T norm3d##f(T x, T y, T z) { return hypot(hypot(x, y), z); }                                          \
    WG_DEVICE T norm4d##f(T x, T y, T z, T w) { return hypot(hypot(x, y), hypot(z, w)); }                           \
    WG_DEVICE T rnorm3d##f(T x, T y, T z) { return (T)0.5 / norm3d##f(x / 2, y / 2, z / 2); }                                  \
    WG_DEVICE T rnorm4d##f(T x, T y, T z, T w) { return (T)0.5 / norm4d##f(x / 2, y / 2, z / 2, w / 2); }                          \
    WG_DEVICE T norm##f(int count, const T* parts) {                                                                \
        T length = 0;                                                                                               \
        for (int i = 0; i < count; ++i) length = hypot(length, parts[i]);                                           \
        return length;                                                                                              \
    }                                                                                                               \
    WG_DEVICE T rnorm##f(int count, const T* parts) { return 1 / norm##f(count, parts); }                           \
    WG_DEVICE T jn##f(int n, T x) { return __nv_bessel_j##f(x, (T)n); }                                             \
    WG_DEVICE T yn##f(int n, T x) { return __nv_bessel_y##f(x, (T)n); }                                             \
    WG_DEVICE T j0##f(T x) { return jn##f(0, x); }                                                                  \
    WG_DEVICE T j1##f(T x) { return jn##f(1, x); }                                                                  \
    WG_DEVICE T y0##f(T x) { return yn##f(0, x); }                                                                  \
    WG_DEVICE T y1##f(T x) { return yn##f(1, x); }                                                                  \
    WG_DEVICE T nan##f(const char*) { return __builtin_nan##f(""); }                                                \
    WG_DEVICE T fdivide##f(T x, T y) { return x / y; }                                                              \
    WG_DEVICE int __isnan##f(T x) { return __builtin_isnan(x); }                                                    \
    WG_DEVICE int __isinf##f(T x) { return __builtin_isinf(x); }                                                    \
    WG_DEVICE int __finite##f(T x) { return __builtin_isfinite(x); }                                                \
    WG_DEVICE int __signbit##f(T x) { return __builtin_signbit(x); }
WG_PRECISION(float, f)
WG_PRECISION(double, )

// C++ has those for floats under the plain name too.
WG_DEVICE float fma(float x, float y, float z) { return fmaf(x, y, z); }
WG_DEVICE float scalbln(float x, long n) { return scalblnf(x, n); }
WG_DEVICE float scalbn(float x, int n) { return scalbnf(x, n); }
WG_DEVICE float ldexp(float x, int n) { return ldexpf(x, n); }
WG_DEVICE float frexp(float x, int* n) { return frexpf(x, n); }
WG_DEVICE float modf(float x, float* whole) { return modff(x, whole); }
WG_DEVICE float remquo(float x, float y, int* quotient) { return remquof(x, y, quotient); }
WG_DEVICE float j0(float x) { return j0f(x); }
WG_DEVICE float j1(float x) { return j1f(x); }
WG_DEVICE float jn(int n, float x) { return jnf(n, x); }
WG_DEVICE float y0(float x) { return y0f(x); }
WG_DEVICE float y1(float x) { return y1f(x); }
WG_DEVICE float yn(int n, float x) { return ynf(n, x); }
WG_DEVICE void sincos(float x, float* s, float* c) { sincosf(x, s, c); }
WG_DEVICE void sincospi(float x, float* s, float* c) { sincospif(x, s, c); }
#define WG_FOR_FLOATS(Result, name)                                                    \
    WG_DEVICE Result name(float x) { return name##f(x); }                              \
    template <class T, class = WG_WIDENED(T, T)> WG_DEVICE Result name(T x) { return name((double)x); } \
    WG_IN_STD(name)
WG_FOR_FLOATS(int, ilogb) WG_FOR_FLOATS(long, lrint) WG_FOR_FLOATS(long, lround)
WG_FOR_FLOATS(long long, llrint) WG_FOR_FLOATS(long long, llround)
template <class T> WG_DEVICE WG_WIDENED(T, T) ldexp(T x, int n) { return ldexp((double)x, n); }
template <class T> WG_DEVICE WG_WIDENED(T, T) scalbn(T x, int n) { return scalbn((double)x, n); }
template <class T> WG_DEVICE WG_WIDENED(T, T) frexp(T x, int* n) { return frexp((double)x, n); }
template <class T, class U, class V, class = WG_WIDENED(T, U)>
WG_DEVICE WG_WIDENED(U, V) fma(T x, U y, V z) { return fma((double)x, (double)y, (double)z); }
WG_IN_STD(fma) WG_IN_STD(scalbln) WG_IN_STD(scalbn) WG_IN_STD(ldexp) WG_IN_STD(frexp) WG_IN_STD(modf)
WG_IN_STD(remquo) WG_IN_STD(nan)

#define WG_CLASSIFY(name)                                            \
    WG_DEVICE bool name(float x) { return __builtin_##name(x); }     \
    WG_DEVICE bool name(double x) { return __builtin_##name(x); }    \
    template <class T, class = WG_WIDENED(T, T)> WG_DEVICE bool name(T x) { return name((double)x); } \
    namespace std { using ::name; }
WG_CLASSIFY(isnan) WG_CLASSIFY(isinf) WG_CLASSIFY(isfinite) WG_CLASSIFY(signbit)

WG_DEVICE int abs(int x) { return __builtin_abs(x); }
WG_DEVICE long abs(long x) { return __builtin_labs(x); }
WG_DEVICE long long abs(long long x) { return __builtin_llabs(x); }
WG_DEVICE float abs(float x) { return __builtin_fabsf(x); }
WG_DEVICE double abs(double x) { return __builtin_fabs(x); }
WG_DEVICE long labs(long x) { return __builtin_labs(x); }
WG_DEVICE long long llabs(long long x) { return __builtin_llabs(x); }
namespace std { using ::abs; using ::labs; using ::llabs; }

#define WG_EXTREME(name, T, U, Result, type, constraint)                                                        \
    WG_DEVICE Result name(T a, U b) {                                                                           \
        Result result;                                                                                          \
        asm(#name "." type " %0, %1, %2;" : "=" constraint(result) : constraint((Result)a), constraint((Result)b)); \
        return result;                                                                                          \
    }
#define WG_MIN_MAX(T, U, Result, type, constraint) \
    WG_EXTREME(min, T, U, Result, type, constraint) WG_EXTREME(max, T, U, Result, type, constraint)
#define WG_MIN_MAX_PAIR(T, U, signed_type, unsigned_type, constraint)                                \
    WG_MIN_MAX(T, T, T, signed_type, constraint) WG_MIN_MAX(U, U, U, unsigned_type, constraint)      \
    WG_MIN_MAX(T, U, U, unsigned_type, constraint) WG_MIN_MAX(U, T, U, unsigned_type, constraint)

WG_MIN_MAX_PAIR(int, unsigned, "s32", "u32", "r")
WG_MIN_MAX_PAIR(long, unsigned long, "s64", "u64", "l")
WG_MIN_MAX_PAIR(long long, unsigned long long, "s64", "u64", "l")
WG_MIN_MAX(float, float, float, "f32", "f")
WG_MIN_MAX(double, double, double, "f64", "d")
WG_MIN_MAX(float, double, double, "f64", "d")
WG_MIN_MAX(double, float, double, "f64", "d")
WG_DEVICE unsigned umin(unsigned a, unsigned b) { return min(a, b); }
WG_DEVICE unsigned umax(unsigned a, unsigned b) { return max(a, b); }
WG_DEVICE long long llmin(long long a, long long b) { return min(a, b); }
WG_DEVICE long long llmax(long long a, long long b) { return max(a, b); }
WG_DEVICE unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }
WG_DEVICE unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }

// The device's math functions. Those that PTX lacks are left as calls, which the simulator runs.
#pragma once
#pragma clang system_header

// Whether a call's arguments are numbers that C++ would widen to double.
template <bool> struct __warpglass_if {};
template <> struct __warpglass_if<true> { typedef double type; };
template <class T, class U> struct __warpglass_widened : __warpglass_if<__is_arithmetic(T) && __is_arithmetic(U)> {};
#define WG_WIDENED(T, U) typename __warpglass_widened<T, U>::type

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
#define WG_BUILTIN_1(name) WG_UNARY(name, __builtin_##name##f(x), __builtin_##name(x))
#define WG_BUILTIN_2(name) WG_BINARY(name, __builtin_##name##f(x, y), __builtin_##name(x, y))

WG_CALL_1(sin) WG_CALL_1(cos) WG_CALL_1(tan) WG_CALL_1(sinpi) WG_CALL_1(cospi)
WG_CALL_1(asin) WG_CALL_1(acos) WG_CALL_1(atan)
WG_CALL_1(sinh) WG_CALL_1(cosh) WG_CALL_1(tanh) WG_CALL_1(asinh) WG_CALL_1(acosh) WG_CALL_1(atanh)
WG_CALL_1(exp) WG_CALL_1(exp2) WG_CALL_1(exp10) WG_CALL_1(expm1)
WG_CALL_1(log) WG_CALL_1(log2) WG_CALL_1(log10) WG_CALL_1(log1p) WG_CALL_1(logb) WG_CALL_1(cbrt)
WG_CALL_1(erf) WG_CALL_1(erfc) WG_CALL_1(normcdf) WG_CALL_1(lgamma) WG_CALL_1(tgamma)
WG_CALL_2(pow) WG_CALL_2(atan2) WG_CALL_2(hypot) WG_CALL_2(fmod) WG_CALL_2(remainder) WG_CALL_2(nextafter)

WG_BUILTIN_1(sqrt) WG_BUILTIN_1(fabs) WG_BUILTIN_1(floor) WG_BUILTIN_1(ceil) WG_BUILTIN_1(trunc)
WG_BUILTIN_1(round) WG_BUILTIN_1(rint) WG_BUILTIN_1(nearbyint)
WG_BUILTIN_2(fmin) WG_BUILTIN_2(fmax) WG_BUILTIN_2(copysign)
WG_BINARY(fdim, x > y ? x - y : 0.0f, x > y ? x - y : 0.0)
WG_UNARY(rsqrt, __nvvm_rsqrt_approx_f(x), 1.0 / __builtin_sqrt(x))
WG_UNARY(rcbrt, 1.0f / cbrtf(x), 1.0 / cbrt(x))
WG_BINARY(rhypot, 1.0f / hypotf(x, y), 1.0 / hypot(x, y))

WG_DEVICE float pow(float x, int y) { return powf(x, (float)y); }
WG_DEVICE float fmaf(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
WG_DEVICE float fma(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
WG_DEVICE double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }
WG_DEVICE float ldexpf(float x, int n) { return (float)(x * exp2((double)n)); }
WG_DEVICE double ldexp(double x, int n) { return x * exp2((double)(n / 2)) * exp2((double)(n - n / 2)); }
WG_DEVICE float scalbnf(float x, int n) { return ldexpf(x, n); }
WG_DEVICE double frexp(double x, int* n) { *n = x == 0 ? 0 : (int)logb(x) + 1; return ldexp(x, -*n); }
WG_DEVICE float frexpf(float x, int* n) { return (float)frexp((double)x, n); }
WG_DEVICE float modff(float x, float* whole) { return x - (*whole = truncf(x)); }
WG_DEVICE double modf(double x, double* whole) { return x - (*whole = trunc(x)); }
WG_DEVICE void sincosf(float x, float* s, float* c) { *s = sinf(x); *c = cosf(x); }
WG_DEVICE void sincos(double x, double* s, double* c) { *s = sin(x); *c = cos(x); }
WG_DEVICE void sincospif(float x, float* s, float* c) { *s = sinpif(x); *c = cospif(x); }
WG_DEVICE void sincospi(double x, double* s, double* c) { *s = sinpi(x); *c = cospi(x); }
WG_DEVICE float norm3df(float x, float y, float z) { return hypotf(hypotf(x, y), z); }
WG_DEVICE double norm3d(double x, double y, double z) { return hypot(hypot(x, y), z); }
WG_DEVICE float rnorm3df(float x, float y, float z) { return 1.0f / norm3df(x, y, z); }
WG_DEVICE double rnorm3d(double x, double y, double z) { return 1.0 / norm3d(x, y, z); }
WG_DEVICE float nanf(const char*) { return __builtin_nanf(""); }
WG_DEVICE double nan(const char*) { return __builtin_nan(""); }
WG_DEVICE double scalbn(double x, int n) { return ldexp(x, n); }
WG_DEVICE int ilogb(double x) { return x != x ? -__INT_MAX__ - 1 : (int)fmin(fmax(logb(x), -0x1p31), __INT_MAX__); }
WG_DEVICE int ilogbf(float x) { return ilogb((double)x); }
WG_DEVICE float fdividef(float x, float y) { return x / y; }
WG_DEVICE long lrintf(float x) { return (long)rintf(x); }
WG_DEVICE long lrint(double x) { return (long)rint(x); }
WG_DEVICE long lroundf(float x) { return (long)roundf(x); }
WG_DEVICE long lround(double x) { return (long)round(x); }
WG_DEVICE long long llrintf(float x) { return (long long)rintf(x); }
WG_DEVICE long long llrint(double x) { return (long long)rint(x); }
WG_DEVICE long long llroundf(float x) { return (long long)roundf(x); }
WG_DEVICE long long llround(double x) { return (long long)round(x); }

#define WG_CLASSIFY(name)                                            \
    WG_DEVICE bool name(float x) { return __builtin_##name(x); }     \
    WG_DEVICE bool name(double x) { return __builtin_##name(x); }    \
    namespace std { using ::name; }
WG_CLASSIFY(isnan) WG_CLASSIFY(isinf) WG_CLASSIFY(isfinite) WG_CLASSIFY(signbit)

WG_DEVICE int abs(int x) { return __builtin_abs(x); }
WG_DEVICE long abs(long x) { return __builtin_labs(x); }
WG_DEVICE long long abs(long long x) { return __builtin_llabs(x); }
WG_DEVICE float abs(float x) { return __builtin_fabsf(x); }
WG_DEVICE double abs(double x) { return __builtin_fabs(x); }
WG_DEVICE long labs(long x) { return __builtin_labs(x); }
WG_DEVICE long long llabs(long long x) { return __builtin_llabs(x); }
namespace std { using ::abs; using ::fma; using ::fmaf; using ::ldexp; using ::frexp; using ::modf; using ::pow; }

// One instruction each, as on hardware: a conditional here would show as a branch that the user never wrote.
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

// Intrinsics for one thread. They are inline PTX, since clang's builtins differ between versions.
#pragma once
#pragma clang system_header

// Each operand is a C++ type and its asm constraint.
#define WG_PTX_1(name, text, R, r, A, a) \
    WG_DEVICE R name(A x) { R out; asm(text " %0, %1;" : "=" r(out) : a(x)); return out; }
#define WG_PTX_2(name, text, T, t) \
    WG_DEVICE T name(T x, T y) { T out; asm(text " %0, %1, %2;" : "=" t(out) : t(x), t(y)); return out; }
#define WG_PTX_3(name, text, T, t) \
    WG_DEVICE T name(T x, T y, T z) { T out; asm(text " %0, %1, %2, %3;" : "=" t(out) : t(x), t(y), t(z)); return out; }

typedef unsigned long long __ull;
#define WG_ROUNDED(suffix, mode)                                                           \
    WG_PTX_2(__fadd_##suffix, "add." mode ".f32", float, "f")                              \
    WG_PTX_2(__fsub_##suffix, "sub." mode ".f32", float, "f")                              \
    WG_PTX_2(__fmul_##suffix, "mul." mode ".f32", float, "f")                              \
    WG_PTX_2(__fdiv_##suffix, "div." mode ".f32", float, "f")                              \
    WG_PTX_3(__fmaf_##suffix, "fma." mode ".f32", float, "f")                              \
    WG_PTX_3(__fmaf_ieee_##suffix, "fma." mode ".f32", float, "f")                         \
    WG_PTX_1(__fsqrt_##suffix, "sqrt." mode ".f32", float, "f", float, "f")                \
    WG_PTX_1(__frcp_##suffix, "rcp." mode ".f32", float, "f", float, "f")                  \
    WG_PTX_2(__dadd_##suffix, "add." mode ".f64", double, "d")                             \
    WG_PTX_2(__dsub_##suffix, "sub." mode ".f64", double, "d")                             \
    WG_PTX_2(__dmul_##suffix, "mul." mode ".f64", double, "d")                             \
    WG_PTX_2(__ddiv_##suffix, "div." mode ".f64", double, "d")                             \
    WG_PTX_3(__fma_##suffix, "fma." mode ".f64", double, "d")                              \
    WG_PTX_1(__dsqrt_##suffix, "sqrt." mode ".f64", double, "d", double, "d")              \
    WG_PTX_1(__drcp_##suffix, "rcp." mode ".f64", double, "d", double, "d")                \
    WG_PTX_1(__float2int_##suffix, "cvt." mode "i.s32.f32", int, "r", float, "f")          \
    WG_PTX_1(__float2uint_##suffix, "cvt." mode "i.u32.f32", unsigned, "r", float, "f")    \
    WG_PTX_1(__float2ll_##suffix, "cvt." mode "i.s64.f32", long long, "l", float, "f")     \
    WG_PTX_1(__double2int_##suffix, "cvt." mode "i.s32.f64", int, "r", double, "d")        \
    WG_PTX_1(__double2uint_##suffix, "cvt." mode "i.u32.f64", unsigned, "r", double, "d")  \
    WG_PTX_1(__double2ll_##suffix, "cvt." mode "i.s64.f64", long long, "l", double, "d")   \
    WG_PTX_1(__int2float_##suffix, "cvt." mode ".f32.s32", float, "f", int, "r")           \
    WG_PTX_1(__uint2float_##suffix, "cvt." mode ".f32.u32", float, "f", unsigned, "r")     \
    WG_PTX_1(__ll2float_##suffix, "cvt." mode ".f32.s64", float, "f", long long, "l")      \
    WG_PTX_1(__ll2double_##suffix, "cvt." mode ".f64.s64", double, "d", long long, "l")    \
    WG_PTX_1(__float2ull_##suffix, "cvt." mode "i.u64.f32", __ull, "l", float, "f")        \
    WG_PTX_1(__double2ull_##suffix, "cvt." mode "i.u64.f64", __ull, "l", double, "d")      \
    WG_PTX_1(__ull2float_##suffix, "cvt." mode ".f32.u64", float, "f", __ull, "l")         \
    WG_PTX_1(__ull2double_##suffix, "cvt." mode ".f64.u64", double, "d", __ull, "l")       \
    WG_PTX_1(__double2float_##suffix, "cvt." mode ".f32.f64", float, "f", double, "d")
WG_ROUNDED(rn, "rn") WG_ROUNDED(rz, "rz") WG_ROUNDED(rd, "rm") WG_ROUNDED(ru, "rp")
WG_PTX_1(__int2double_rn, "cvt.rn.f64.s32", double, "d", int, "r")
WG_PTX_1(__uint2double_rn, "cvt.rn.f64.u32", double, "d", unsigned, "r")

WG_PTX_1(__sinf, "sin.approx.f32", float, "f", float, "f")
WG_PTX_1(__cosf, "cos.approx.f32", float, "f", float, "f")
WG_PTX_1(__log2f, "lg2.approx.f32", float, "f", float, "f")
WG_PTX_1(__tanhf, "tanh.approx.f32", float, "f", float, "f")
WG_PTX_1(__warpglass_ex2, "ex2.approx.f32", float, "f", float, "f")
WG_PTX_1(__frsqrt_rn, "rsqrt.approx.f32", float, "f", float, "f")
WG_PTX_1(__saturatef, "cvt.sat.f32.f32", float, "f", float, "f")
WG_PTX_2(__fdividef, "div.approx.f32", float, "f")
WG_DEVICE float __expf(float x) { return __warpglass_ex2(x * 1.442695041f); }
WG_DEVICE float __exp10f(float x) { return __warpglass_ex2(x * 3.321928095f); }
WG_DEVICE float __logf(float x) { return __log2f(x) * 0.6931471806f; }
WG_DEVICE float __log10f(float x) { return __log2f(x) * 0.3010299957f; }
WG_DEVICE float __powf(float x, float y) { return __warpglass_ex2(y * __log2f(x)); }
WG_DEVICE float __tanf(float x) { return __fdividef(__sinf(x), __cosf(x)); }
WG_DEVICE void __sincosf(float x, float* s, float* c) { *s = __sinf(x); *c = __cosf(x); }

WG_PTX_1(__popc, "popc.b32", int, "r", unsigned, "r")
WG_PTX_1(__popcll, "popc.b64", int, "r", unsigned long long, "l")
WG_PTX_1(__clz, "clz.b32", int, "r", int, "r")
WG_PTX_1(__clzll, "clz.b64", int, "r", long long, "l")
WG_PTX_1(__brev, "brev.b32", unsigned, "r", unsigned, "r")
WG_PTX_1(__brevll, "brev.b64", unsigned long long, "l", unsigned long long, "l")
WG_PTX_2(__mul24, "mul24.lo.s32", int, "r")
WG_PTX_2(__umul24, "mul24.lo.u32", unsigned, "r")
WG_PTX_2(__mulhi, "mul.hi.s32", int, "r")
WG_PTX_2(__umulhi, "mul.hi.u32", unsigned, "r")
WG_PTX_2(__mul64hi, "mul.hi.s64", long long, "l")
WG_PTX_2(__umul64hi, "mul.hi.u64", unsigned long long, "l")
WG_PTX_3(__warpglass_sad, "sad.s32", int, "r")
WG_DEVICE unsigned __sad(int x, int y, unsigned sum) { return __warpglass_sad(x, y, sum); }
WG_PTX_3(__usad, "sad.u32", unsigned, "r")
#define WG_DOT(name, text, Vector)                                                                            \
    WG_PTX_3(name, text ".s32.s32", int, "r") WG_PTX_3(name, text ".u32.u32", unsigned, "r")                  \
    WG_DEVICE int name(Vector a, char4 b, int sum) { return name(__builtin_bit_cast(int, a), __builtin_bit_cast(int, b), sum); } \
    WG_DEVICE unsigned name(u##Vector a, uchar4 b, unsigned sum) {                                            \
        return name(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), sum);                   \
    }
WG_DOT(__dp4a, "dp4a", char4) WG_DOT(__dp2a_lo, "dp2a.lo", short2) WG_DOT(__dp2a_hi, "dp2a.hi", short2)
WG_PTX_3(__fns, "fns.b32", unsigned, "r")
WG_PTX_3(__warpglass_prmt, "prmt.b32", unsigned, "r")
WG_PTX_3(__funnelshift_l, "shf.l.wrap.b32", unsigned, "r")
WG_PTX_3(__funnelshift_r, "shf.r.wrap.b32", unsigned, "r")
WG_PTX_3(__funnelshift_lc, "shf.l.clamp.b32", unsigned, "r")
WG_PTX_3(__funnelshift_rc, "shf.r.clamp.b32", unsigned, "r")
WG_DEVICE unsigned __byte_perm(unsigned x, unsigned y, unsigned s) { return __warpglass_prmt(x, y, s & 0x7777); }
WG_DEVICE unsigned short __nv_bswap16(unsigned short x) { return __builtin_bswap16(x); }
WG_DEVICE unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
WG_DEVICE __ull __nv_bswap64(__ull x) { return __builtin_bswap64(x); }
WG_DEVICE int __ffs(int x) { return 32 - __clz(x & (0u - x)); }
WG_DEVICE int __ffsll(long long x) { return 64 - __clzll(x & (0ull - x)); }
WG_DEVICE int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
WG_DEVICE int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
WG_DEVICE unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
WG_DEVICE unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }

WG_DEVICE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
WG_DEVICE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
WG_DEVICE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
WG_DEVICE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
WG_DEVICE long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
WG_DEVICE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
WG_DEVICE int __double2hiint(double x) { return (int)(__double_as_longlong(x) >> 32); }
WG_DEVICE int __double2loint(double x) { return (int)__double_as_longlong(x); }
WG_DEVICE double __hiloint2double(int hi, int lo) { return __longlong_as_double((long long)hi << 32 | (unsigned)lo); }

WG_DEVICE long clock() { unsigned now; asm volatile("mov.u32 %0, %%clock;" : "=r"(now) : : "memory"); return now; }
WG_DEVICE long long clock64() { long long now; asm volatile("mov.u64 %0, %%clock64;" : "=l"(now) : : "memory"); return now; }
WG_DEVICE void __trap() { asm volatile("trap;"); }
WG_DEVICE void __brkpt() { asm volatile("brkpt;"); }
#define __prof_trigger(counter) asm volatile("pmevent %0;" : : "n"(counter))
WG_DEVICE void __nanosleep(unsigned ns) { asm volatile("nanosleep.u32 %0;" : : "r"(ns)); }
WG_DEVICE void __threadfence_block() { asm volatile("membar.cta;" : : : "memory"); }
WG_DEVICE void __threadfence() { asm volatile("membar.gl;" : : : "memory"); }
WG_DEVICE void __threadfence_system() { asm volatile("membar.sys;" : : : "memory"); }

// Intrinsics on two 16-bit or four 8-bit integers in a word, and the minima and maxima of dynamic programming.
#pragma once
#pragma clang system_header

#define WG_VIDEO(name, text)                                               \
    WG_DEVICE unsigned name(unsigned a, unsigned b) {                      \
        unsigned out;                                                      \
        asm(text " %0, %1, %2, %3;" : "=r"(out) : "r"(a), "r"(b), "r"(0)); \
        return out;                                                        \
    }
// A comparison gives 1 in each part where it holds, or all ones.
#define WG_VIDEO_COMPARE(name, test, type, n, ones)         \
    WG_VIDEO(__vset##name##n, "vset" #n type type "." test) \
    WG_DEVICE unsigned __vcmp##name##n(unsigned a, unsigned b) { return __vset##name##n(a, b) * ones; }
#define WG_VIDEO_BY_SIGN(sign, type, n, ones)                                                              \
    WG_VIDEO(__vadd##sign##s##n, "vadd" #n type type type ".sat")                                          \
    WG_VIDEO(__vsub##sign##s##n, "vsub" #n type type type ".sat")                                          \
    WG_VIDEO(__vavg##sign##n, "vavrg" #n type type type)                                                   \
    WG_VIDEO(__vmin##sign##n, "vmin" #n type type type) WG_VIDEO(__vmax##sign##n, "vmax" #n type type type) \
    WG_VIDEO(__vabsdiff##sign##n, "vabsdiff" #n type type type)                                            \
    WG_VIDEO(__vsad##sign##n, "vabsdiff" #n type type type ".add")                                         \
    WG_VIDEO_COMPARE(lt##sign, "lt", type, n, ones) WG_VIDEO_COMPARE(le##sign, "le", type, n, ones)        \
    WG_VIDEO_COMPARE(gt##sign, "gt", type, n, ones) WG_VIDEO_COMPARE(ge##sign, "ge", type, n, ones)
#define WG_VIDEO_PARTS(n, ones, all_but_lowest)                                                            \
    WG_VIDEO_BY_SIGN(s, ".s32", n, ones) WG_VIDEO_BY_SIGN(u, ".u32", n, ones)                              \
    WG_VIDEO(__vadd##n, "vadd" #n ".u32.u32.u32") WG_VIDEO(__vsub##n, "vsub" #n ".u32.u32.u32")            \
    WG_VIDEO_COMPARE(eq, "eq", ".u32", n, ones) WG_VIDEO_COMPARE(ne, "ne", ".u32", n, ones)                \
    WG_DEVICE unsigned __vneg##n(unsigned a) { return __vsub##n(0, a); }                                   \
    WG_DEVICE unsigned __vnegss##n(unsigned a) { return __vsubss##n(0, a); }                               \
    WG_DEVICE unsigned __vabs##n(unsigned a) { return __vabsdiffs##n(a, 0); }                              \
    WG_DEVICE unsigned __vabsss##n(unsigned a) { return __vmaxs##n(a, __vnegss##n(a)); }                   \
    WG_DEVICE unsigned __vhaddu##n(unsigned a, unsigned b) { return (a & b) + (((a ^ b) & all_but_lowest) >> 1); }
WG_VIDEO_PARTS(2, 0xFFFFu, 0xFFFEFFFEu)
WG_VIDEO_PARTS(4, 0xFFu, 0xFEFEFEFEu)

WG_DEVICE unsigned __warpglass_sum(unsigned a, unsigned b) { return a + b; }

#define WG_OF_THREE(way, type, T, pick, add)                                        \
    WG_DEVICE T __vi##way##3_##type(T a, T b, T c) { return pick(pick(a, b), c); }  \
    WG_DEVICE T __viadd##way##_##type(T a, T b, T c) { return pick((T)add(a, b), c); }
// These keep the result from being negative.
#define WG_RECTIFIED(way, type, T, pick, most)                                                            \
    WG_DEVICE T __vi##way##_##type##_relu(T a, T b) { return most(pick(a, b), 0); }                       \
    WG_DEVICE T __vi##way##3_##type##_relu(T a, T b, T c) { return most(__vi##way##3_##type(a, b, c), 0); } \
    WG_DEVICE T __viadd##way##_##type##_relu(T a, T b, T c) { return most(__viadd##way##_##type(a, b, c), 0); }
// These also tell whether the result is `a`.
#define WG_TELLING(way, sign, T)                                                                          \
    WG_DEVICE T __vib##way##_##sign##32(T a, T b, bool* is_a) { *is_a = way(a, b) == a; return way(a, b); } \
    WG_DEVICE unsigned __vib##way##_##sign##16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) { \
        const unsigned picked = __v##way##sign##2(a, b);                                                  \
        *high_is_a = (picked ^ a) >> 16 == 0;                                                             \
        *low_is_a = (picked ^ a) << 16 == 0;                                                              \
        return picked;                                                                                    \
    }
#define WG_EXTREMES(way)                                                                                           \
    WG_OF_THREE(way, s32, int, way, __warpglass_sum) WG_OF_THREE(way, u32, unsigned, way, __warpglass_sum)         \
    WG_OF_THREE(way, s16x2, unsigned, __v##way##s2, __vadd2) WG_OF_THREE(way, u16x2, unsigned, __v##way##u2, __vadd2) \
    WG_RECTIFIED(way, s32, int, way, max) WG_RECTIFIED(way, s16x2, unsigned, __v##way##s2, __vmaxs2)               \
    WG_TELLING(way, s, int) WG_TELLING(way, u, unsigned)
WG_EXTREMES(min)
WG_EXTREMES(max)

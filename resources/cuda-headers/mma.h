// Tensor cores are not simulated. Their usual shape compiles, so that a kernel is refused at its first use of them
// and keeps its occupancy.
#pragma once
#pragma clang system_header

#include <cuda_fp16.h>

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment;
struct __factor {
    enum { num_elements = 16 };
    union {
        half x[16];
        unsigned words[8];
    };
};
template <class Layout>
struct fragment<matrix_a, 16, 16, 16, half, Layout> : __factor {};
template <class Layout>
struct fragment<matrix_b, 16, 16, 16, half, Layout> : __factor {};
template <>
struct fragment<accumulator, 16, 16, 16, float> {
    enum { num_elements = 8 };
    float x[8];
};
typedef fragment<accumulator, 16, 16, 16, float> __sums;

template <class Fragment, class T>
WG_DEVICE void fill_fragment(Fragment& f, T value) {
    for (auto& element : f.x) element = value;
}

#define WG_EIGHT(c, v) c(v[0]), c(v[1]), c(v[2]), c(v[3]), c(v[4]), c(v[5]), c(v[6]), c(v[7])
#define WG_FIRST_EIGHT "{%0, %1, %2, %3, %4, %5, %6, %7}"
#define WG_MOVE(what, layout, type) "wmma." what ".sync.aligned." layout ".m16n16k16." type " "

#define WG_FACTOR(letter, layout)                                                                                     \
    WG_DEVICE void load_matrix_sync(fragment<matrix_##letter, 16, 16, 16, half, layout##_major>& f, const half* from, \
                                    unsigned stride) {                                                                \
        asm volatile(WG_MOVE("load." #letter, #layout, "f16") WG_FIRST_EIGHT ", [%8], %9;"                            \
                     : WG_EIGHT("=r", f.words)                                                                        \
                     : "l"(from), "r"(stride)                                                                         \
                     : "memory");                                                                                     \
    }
WG_FACTOR(a, row) WG_FACTOR(a, col) WG_FACTOR(b, row) WG_FACTOR(b, col)

#define WG_LOAD_SUMS(layout)                                                   \
    asm volatile(WG_MOVE("load.c", layout, "f32") WG_FIRST_EIGHT ", [%8], %9;" \
                 : WG_EIGHT("=f", f.x)                                         \
                 : "l"(from), "r"(stride)                                      \
                 : "memory")
WG_DEVICE void load_matrix_sync(__sums& f, const float* from, unsigned stride, layout_t layout) {
    if (layout == mem_row_major)
        WG_LOAD_SUMS("row");
    else
        WG_LOAD_SUMS("col");
}

#define WG_STORE_SUMS(layout)                                                      \
    asm volatile(WG_MOVE("store.d", layout, "f32") "[%8], " WG_FIRST_EIGHT ", %9;" \
                 :                                                                 \
                 : WG_EIGHT("f", f.x), "l"(to), "r"(stride)                        \
                 : "memory")
WG_DEVICE void store_matrix_sync(float* to, const __sums& f, unsigned stride, layout_t layout) {
    if (layout == mem_row_major)
        WG_STORE_SUMS("row");
    else
        WG_STORE_SUMS("col");
}

#define WG_MULTIPLY(first, second)                                                                                    \
    WG_DEVICE void mma_sync(__sums& d, const fragment<matrix_a, 16, 16, 16, half, first##_major>& a,                  \
                            const fragment<matrix_b, 16, 16, 16, half, second##_major>& b, const __sums& c) {         \
        d = c;                                                                                                        \
        asm volatile(                                                                                                 \
            "wmma.mma.sync.aligned." #first "." #second ".m16n16k16.f32.f32 " WG_FIRST_EIGHT                          \
            ", {%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}, " WG_FIRST_EIGHT ";" \
            : WG_EIGHT("+f", d.x)                                                                                     \
            : WG_EIGHT("r", a.words), WG_EIGHT("r", b.words));                                                        \
    }
WG_MULTIPLY(row, row) WG_MULTIPLY(row, col) WG_MULTIPLY(col, row) WG_MULTIPLY(col, col)

}  // namespace nvcuda::wmma

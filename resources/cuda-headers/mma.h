// Tensor cores: 16x16x16 products of halves or bfloat16s. A lane holds the elements that it holds on sm_80 to sm_90.
#pragma once
#pragma clang system_header

#include <cuda_bf16.h>

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment {
    static_assert(M < 0, "Warpglass runs wmma only in the shape 16x16x16, on half and __nv_bfloat16");
};

template <class T, int Count>
struct __elements {
    typedef T element_type;
    typedef T storage_element_type;
    enum { num_elements = Count, num_storage_elements = Count };
    union {
        T x[Count];
        unsigned __words[Count * sizeof(T) / 4];
    };
};
#define WG_FRAGMENT(Use, T, Layout) fragment<Use, 16, 16, 16, T, Layout>
template <class Layout> struct WG_FRAGMENT(matrix_a, half, Layout) : __elements<half, 16> {};
template <class Layout> struct WG_FRAGMENT(matrix_b, half, Layout) : __elements<half, 16> {};
template <class Layout> struct WG_FRAGMENT(matrix_a, nv_bfloat16, Layout) : __elements<nv_bfloat16, 8> {};
template <class Layout> struct WG_FRAGMENT(matrix_b, nv_bfloat16, Layout) : __elements<nv_bfloat16, 8> {};
template <> struct WG_FRAGMENT(accumulator, half, void) : __elements<half, 8> {};
template <> struct WG_FRAGMENT(accumulator, float, void) : __elements<float, 8> {};

template <int From = 0, class T, int Count>
WG_DEVICE void fill_fragment(__elements<T, Count>& f, typename __elements<T, Count>::element_type value) {
    f.x[From] = value;  // with no loop, so that the as-written build keeps it in registers
    if constexpr (From + 1 < Count) fill_fragment<From + 1>(f, value);
}

// A fragment's four or eight words as operands, and how an instruction names them and the two that follow.
#define WG_WORDS_4(c, f) c(f.__words[0]), c(f.__words[1]), c(f.__words[2]), c(f.__words[3])
#define WG_WORDS_8(c, f) WG_WORDS_4(c, f), c(f.__words[4]), c(f.__words[5]), c(f.__words[6]), c(f.__words[7])
#define WG_LIST_4 "{%0, %1, %2, %3}"
#define WG_LIST_8 "{%0, %1, %2, %3, %4, %5, %6, %7}"
#define WG_PLACE_4 "[%4]"
#define WG_PLACE_8 "[%8]"
#define WG_STRIDE_4 "%5"
#define WG_STRIDE_8 "%9"

#define WG_LOAD_FRAGMENT(letter, layout, type, n)                                                              \
    asm volatile("wmma.load." letter ".sync.aligned." layout ".m16n16k16." type " " WG_LIST_##n ", "      \
                 WG_PLACE_##n ", " WG_STRIDE_##n ";" : WG_WORDS_##n("=r", f) : "l"(from), "r"(stride) : "memory")
#define WG_STORE_FRAGMENT(layout, type, n)                                                                     \
    asm volatile("wmma.store.d.sync.aligned." layout ".m16n16k16." type " " WG_PLACE_##n ", " WG_LIST_##n \
                 ", " WG_STRIDE_##n ";" : : WG_WORDS_##n("r", f), "l"(to), "r"(stride) : "memory")

#define WG_FACTOR(letter, layout, T, type, n)                                                                     \
    WG_DEVICE void load_matrix_sync(WG_FRAGMENT(matrix_##letter, T, layout##_major)& f, const T* from, unsigned stride) { \
        WG_LOAD_FRAGMENT(#letter, #layout, type, n);                                                              \
    }
#define WG_FACTORS(T, type, n) \
    WG_FACTOR(a, row, T, type, n) WG_FACTOR(a, col, T, type, n) WG_FACTOR(b, row, T, type, n) WG_FACTOR(b, col, T, type, n)
WG_FACTORS(half, "f16", 8)
WG_FACTORS(nv_bfloat16, "bf16", 4)

#define WG_SUMS(T, type, n)                                                                                          \
    WG_DEVICE void load_matrix_sync(WG_FRAGMENT(accumulator, T, void)& f, const T* from, unsigned stride, layout_t layout) { \
        if (layout == mem_row_major) WG_LOAD_FRAGMENT("c", "row", type, n);                                          \
        else WG_LOAD_FRAGMENT("c", "col", type, n);                                                                  \
    }                                                                                                                \
    WG_DEVICE void store_matrix_sync(T* to, const WG_FRAGMENT(accumulator, T, void)& f, unsigned stride, layout_t layout) { \
        if (layout == mem_row_major) WG_STORE_FRAGMENT("row", type, n);                                              \
        else WG_STORE_FRAGMENT("col", type, n);                                                                      \
    }
WG_SUMS(half, "f16", 4)
WG_SUMS(float, "f32", 8)

#define WG_PRODUCT(first, second, T, n, Sum, sums, types, factors)                                                \
    WG_DEVICE void mma_sync(WG_FRAGMENT(accumulator, Sum, void)& d, const WG_FRAGMENT(matrix_a, T, first##_major)& a, \
                            const WG_FRAGMENT(matrix_b, T, second##_major)& b, const WG_FRAGMENT(accumulator, Sum, void)& c) { \
        d = c;                                                                                                    \
        asm volatile("wmma.mma.sync.aligned." #first "." #second ".m16n16k16." types " " WG_LIST_##sums ", " \
                     factors ", " WG_LIST_##sums ";"                                                         \
                     : WG_WORDS_##sums("+r", d) : WG_WORDS_##n("r", a), WG_WORDS_##n("r", b));                    \
    }
#define WG_PRODUCTS(...) \
    WG_PRODUCT(row, row, __VA_ARGS__) WG_PRODUCT(row, col, __VA_ARGS__) WG_PRODUCT(col, row, __VA_ARGS__) WG_PRODUCT(col, col, __VA_ARGS__)
WG_PRODUCTS(half, 8, float, 8, "f32.f32", "{%8, %9, %10, %11, %12, %13, %14, %15}, {%16, %17, %18, %19, %20, %21, %22, %23}")
WG_PRODUCTS(half, 8, half, 4, "f16.f16", "{%4, %5, %6, %7, %8, %9, %10, %11}, {%12, %13, %14, %15, %16, %17, %18, %19}")
WG_PRODUCTS(nv_bfloat16, 4, float, 8, "f32.bf16.bf16.f32", "{%8, %9, %10, %11}, {%12, %13, %14, %15}")

}  // namespace nvcuda::wmma

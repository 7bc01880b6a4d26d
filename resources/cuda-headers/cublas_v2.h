// The cuBLAS calls that labs check their kernels against. They are computed on the host, and take no model time.
#pragma once
#pragma clang system_header

// NVIDIA's header brings both kinds of 16-bit float, and programs count on that.
#include <cuda_bf16.h>

typedef enum {
    CUBLAS_STATUS_SUCCESS = 0, CUBLAS_STATUS_NOT_INITIALIZED = 1, CUBLAS_STATUS_ALLOC_FAILED = 3, CUBLAS_STATUS_INVALID_VALUE = 7,
    CUBLAS_STATUS_ARCH_MISMATCH = 8, CUBLAS_STATUS_MAPPING_ERROR = 11, CUBLAS_STATUS_EXECUTION_FAILED = 13,
    CUBLAS_STATUS_INTERNAL_ERROR = 14, CUBLAS_STATUS_NOT_SUPPORTED = 15, CUBLAS_STATUS_LICENSE_ERROR = 16
} cublasStatus_t;
typedef enum { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C } cublasOperation_t;
typedef struct cublasContext {} * cublasHandle_t;

inline cublasStatus_t cublasCreate(cublasHandle_t* handle) { *handle = new cublasContext; return CUBLAS_STATUS_SUCCESS; }
inline cublasStatus_t cublasDestroy(cublasHandle_t handle) { delete handle; return CUBLAS_STATUS_SUCCESS; }
inline cublasStatus_t cublasSetStream(cublasHandle_t, cudaStream_t) { return CUBLAS_STATUS_SUCCESS; }

namespace __warpglass_blas {

inline cublasStatus_t status_of_copy(cudaError_t error) { return error == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_MAPPING_ERROR; }

// A matrix in device memory, stored by columns. A vector is one row, with its increment as the leading dimension.
template <class T> struct Matrix {
    Matrix(const T* data, int rows, int columns, int leading, bool is_written, const char* call, WarpglassSite site) : leading(leading) {
        is_valid = rows >= 0 && columns >= 0 && leading >= rows;
        if (!is_valid || rows == 0 || columns == 0) return;
        first = (T*)warpglassDeviceBytes(data, sizeof(T) * ((size_t)(columns - 1) * leading + rows), is_written, call, site);
        is_valid = first != 0;
    }
    T& operator()(int row, int column) const { return first[(size_t)column * leading + row]; }

    T* first = 0;
    int leading;
    bool is_valid;
};

template <class T>
cublasStatus_t gemm(bool flips_a, bool flips_b, int m, int n, int k, T alpha, const T* a_data, int lda, const T* b_data, int ldb, T beta,
                    T* c_data, int ldc, const char* call, WarpglassSite site) {
    const Matrix<T> a(a_data, flips_a ? k : m, flips_a ? m : k, lda, false, call, site);
    const Matrix<T> b(b_data, flips_b ? n : k, flips_b ? k : n, ldb, false, call, site);
    const Matrix<T> c(c_data, m, n, ldc, true, call, site);
    if (!a.is_valid || !b.is_valid || !c.is_valid) return CUBLAS_STATUS_INVALID_VALUE;
    for (int column = 0; column < n; ++column) {
        for (int row = 0; row < m; ++row) c(row, column) = beta == 0 ? 0 : beta * c(row, column);
        for (int i = 0; i < k; ++i) {
            const T factor = alpha * (flips_b ? b(column, i) : b(i, column));
            for (int row = 0; row < m; ++row) c(row, column) += factor * (flips_a ? a(i, row) : a(row, i));
        }
    }
    return CUBLAS_STATUS_SUCCESS;
}

// Calls `each` with the elements of two vectors, of which the second may be written.
template <class T, class Each>
cublasStatus_t pairs(int n, const T* x_data, int incx, const T* y_data, int incy, bool writes, const char* call, WarpglassSite site, Each each) {
    const Matrix<T> x(x_data, 1, n, incx, false, call, site), y(y_data, 1, n, incy, writes, call, site);
    if (!x.is_valid || !y.is_valid) return CUBLAS_STATUS_INVALID_VALUE;
    for (int i = 0; i < n; ++i) each(x(0, i), y(0, i));
    return CUBLAS_STATUS_SUCCESS;
}

// Sums a term of each pair into `result`, which is the host's.
template <class T, class Term>
cublasStatus_t sum(int n, const T* x, int incx, const T* y, int incy, T* result, const char* call, WarpglassSite site, Term term) {
    double total = 0;
    const cublasStatus_t status = pairs(n, x, incx, y, incy, false, call, site, [&](T a, T b) { total += term(a, b); });
    *result = (T)total;
    return status;
}

}  // namespace __warpglass_blas

#define WG_BLAS_COPIES(Way, kind)                                                                                        \
    inline cublasStatus_t cublas##Way##Matrix(int rows, int columns, int size, const void* from, int from_leading, void* to, int to_leading, WG_SITE) { \
        const size_t bytes = size;                                                                                       \
        return __warpglass_blas::status_of_copy(cudaMemcpy2D(to, bytes * to_leading, from, bytes * from_leading, bytes * rows, columns, kind, site)); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##Way##MatrixAsync(int rows, int columns, int size, const void* from, int from_leading, void* to, int to_leading, \
                                                   cudaStream_t stream, WG_SITE) {                                       \
        const size_t bytes = size;                                                                                       \
        return __warpglass_blas::status_of_copy(                                                                         \
            cudaMemcpy2DAsync(to, bytes * to_leading, from, bytes * from_leading, bytes * rows, columns, kind, stream, site)); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##Way##Vector(int n, int size, const void* from, int from_step, void* to, int to_step, WG_SITE) { \
        if (from_step == 1 && to_step == 1) return cublas##Way##Matrix(n, 1, size, from, n, to, n, site);               \
        return cublas##Way##Matrix(1, n, size, from, from_step, to, to_step, site);                                      \
    }                                                                                                                    \
    inline cublasStatus_t cublas##Way##VectorAsync(int n, int size, const void* from, int from_step, void* to, int to_step, cudaStream_t stream, WG_SITE) { \
        if (from_step == 1 && to_step == 1) return cublas##Way##MatrixAsync(n, 1, size, from, n, to, n, stream, site);  \
        return cublas##Way##MatrixAsync(1, n, size, from, from_step, to, to_step, stream, site);                         \
    }
WG_BLAS_COPIES(Set, cudaMemcpyHostToDevice)
WG_BLAS_COPIES(Get, cudaMemcpyDeviceToHost)

#define WG_BLAS(P, T)                                                                                                    \
    inline cublasStatus_t cublas##P##gemm(cublasHandle_t, cublasOperation_t op_a, cublasOperation_t op_b, int m, int n, int k, const T* alpha, \
                                          const T* a, int lda, const T* b, int ldb, const T* beta, T* c, int ldc, WG_SITE) { \
        return __warpglass_blas::gemm(op_a != CUBLAS_OP_N, op_b != CUBLAS_OP_N, m, n, k, *alpha, a, lda, b, ldb, *beta, c, ldc, __func__, site); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##gemv(cublasHandle_t, cublasOperation_t op, int m, int n, const T* alpha, const T* a, int lda, \
                                          const T* x, int incx, const T* beta, T* y, int incy, WG_SITE) {                \
        const bool flips = op != CUBLAS_OP_N; /* as the row x times the matrix, or its transpose */                     \
        return __warpglass_blas::gemm(false, !flips, 1, flips ? n : m, flips ? m : n, *alpha, x, incx, a, lda, *beta, y, incy, __func__, site); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##axpy(cublasHandle_t, int n, const T* alpha, const T* x, int incx, T* y, int incy, WG_SITE) { \
        return __warpglass_blas::pairs(n, x, incx, y, incy, true, __func__, site, [&](T from, T& to) { to += *alpha * from; }); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##copy(cublasHandle_t, int n, const T* x, int incx, T* y, int incy, WG_SITE) {        \
        return __warpglass_blas::pairs(n, x, incx, y, incy, true, __func__, site, [](T from, T& to) { to = from; });     \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##scal(cublasHandle_t, int n, const T* alpha, T* x, int incx, WG_SITE) {              \
        return __warpglass_blas::pairs(n, x, incx, x, incx, true, __func__, site, [&](T, T& to) { to *= *alpha; });      \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##dot(cublasHandle_t, int n, const T* x, int incx, const T* y, int incy, T* result, WG_SITE) { \
        return __warpglass_blas::sum(n, x, incx, y, incy, result, __func__, site, [](double a, double b) { return a * b; }); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##asum(cublasHandle_t, int n, const T* x, int incx, T* result, WG_SITE) {             \
        return __warpglass_blas::sum(n, x, incx, x, incx, result, __func__, site, [](double a, double) { return __builtin_fabs(a); }); \
    }                                                                                                                    \
    inline cublasStatus_t cublas##P##nrm2(cublasHandle_t, int n, const T* x, int incx, T* result, WG_SITE) {             \
        const cublasStatus_t status = __warpglass_blas::sum(n, x, incx, x, incx, result, __func__, site, [](double a, double) { return a * a; }); \
        *result = (T)__builtin_sqrt(*result);                                                                            \
        return status;                                                                                                   \
    }
WG_BLAS(S, float)
WG_BLAS(D, double)

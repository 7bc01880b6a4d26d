// Compiled by the host's compiler too, with __device__ defined as nothing.
struct Pair {
    short low;
    double high;
};

__device__ inline Pair swap_halves(Pair p) { return {(short)p.high, p.low * 0.25}; }
__device__ inline int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ inline int twice(int x) { return 2 * x; }
__device__ inline int negated(int x) { return -x; }

template <class T>
__device__ T clamped(T x, T least, T most) { return x < least ? least : x > most ? most : x; }

__device__ inline double compute(int which, int x) {
    const unsigned u = x * 2654435761u;
    const float f = x * 0.37f;
    switch (which) {
        case 0: return x / 7 + x % 5 + u / 13 % 1000 + (x >> 2) + (u >> 27);
        case 1: return (double)((unsigned long long)u * u / 1000003 % 99991) + (long long)x * 100000007 / 17;
        case 2: return (signed char)u + (unsigned char)x + (short)u + (unsigned short)(x * x);
        case 3: return (int)f + floorf(f) + ceil(x / 3.0) + roundf(f) + fabsf(f) + fminf(f, 2) + (unsigned)fabsf(f);
        case 4: {
            int table[9];
            for (int i = 0; i < 9; ++i) table[i] = x * i ^ i;
            return table[u % 9] - table[u % 7];
        }
        case 5: return swap_halves({(short)x, x * 1.5}).high + swap_halves({1, (double)x}).low;
        case 6: return fibonacci(u % 7);
        case 7: return (x & 1 ? twice : negated)(x) + clamped(x, -9, 9) + clamped(f, -1.0f, 1.0f);
        case 8: {
            int steps = 0;
            for (unsigned n = u % 40 + 1; n != 1; ++steps) {
                if (steps > 30) break;
                n = n % 2 ? 3 * n + 1 : n / 2;
            }
            return steps;
        }
        case 9: return __builtin_popcount(u) + __builtin_clz(u | 1) + (u << 5 | u >> 27) % 101;
        case 10: return sinf(f) + cosf(f) + expf(f / 20) + logf(fabsf(f) + 1) + sqrtf(fabsf(f)) + tanhf(f) + 10;
        default: return pow(fabs(x * 0.1), 1.5) + atan2(x, 3.0) + erf(x * 0.02) + fmod(x * 1.0, 2.5) + 10;
    }
}

#ifdef __CUDACC__
__global__ void differential(double* out) { out[blockIdx.x * blockDim.x + threadIdx.x] = compute(blockIdx.x, (int)threadIdx.x - 50); }
#endif

// cuRAND's host calls that fill a buffer. The numbers have cuRAND's distributions, but are not its numbers.
#pragma once
#pragma clang system_header

typedef enum { CURAND_STATUS_SUCCESS = 0, CURAND_STATUS_LAUNCH_FAILURE = 201 } curandStatus_t;
typedef enum {
    CURAND_RNG_PSEUDO_DEFAULT = 100, CURAND_RNG_PSEUDO_XORWOW = 101, CURAND_RNG_PSEUDO_MRG32K3A = 121, CURAND_RNG_PSEUDO_MTGP32 = 141,
    CURAND_RNG_PSEUDO_MT19937 = 142, CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161
} curandRngType_t;

typedef struct curandGenerator_st {
    unsigned long long seed = 0;
    unsigned long long drawn = 0;

    // SplitMix64, by Steele, Lea and Flood.
    unsigned long long bits() {
        drawn += 1;
        unsigned long long z = seed + drawn * 0x9E3779B97F4A7C15ull;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ull;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EBull;
        return z ^ (z >> 31);
    }
    // Over 0, and at most 1.
    double uniform() { return (double)((bits() >> 11) + 1) / (1ull << 53); }
    double normal() {
        const double radius = __builtin_sqrt(-2 * __builtin_log(uniform()));
        return radius * __builtin_cos(6.283185307179586 * uniform());
    }
} * curandGenerator_t;

template <class T, class Draw> curandStatus_t __warpglass_generate(T* out, size_t count, const char* call, WarpglassSite site, Draw draw) {
    T* values = (T*)warpglassDeviceBytes(out, count * sizeof(T), true, call, site);
    if (values == 0) return CURAND_STATUS_LAUNCH_FAILURE;
    for (size_t i = 0; i < count; ++i) values[i] = (T)draw();
    return CURAND_STATUS_SUCCESS;
}

inline curandStatus_t curandCreateGenerator(curandGenerator_t* made, curandRngType_t) { *made = new curandGenerator_st; return CURAND_STATUS_SUCCESS; }
inline curandStatus_t curandDestroyGenerator(curandGenerator_t generator) { delete generator; return CURAND_STATUS_SUCCESS; }
inline curandStatus_t curandSetStream(curandGenerator_t, cudaStream_t) { return CURAND_STATUS_SUCCESS; }
inline curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed) {
    *generator = {seed, 0};
    return CURAND_STATUS_SUCCESS;
}
inline curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset) { generator->drawn = offset; return CURAND_STATUS_SUCCESS; }
inline curandStatus_t curandGenerate(curandGenerator_t generator, unsigned* out, size_t count, WG_SITE) {
    return __warpglass_generate(out, count, __func__, site, [&] { return generator->bits() >> 32; });
}

#define WG_GENERATE(Suffix, T)                                                                                             \
    inline curandStatus_t curandGenerateUniform##Suffix(curandGenerator_t generator, T* out, size_t count, WG_SITE) {      \
        return __warpglass_generate(out, count, __func__, site, [&] { return generator->uniform(); });                     \
    }                                                                                                                      \
    inline curandStatus_t curandGenerateNormal##Suffix(curandGenerator_t generator, T* out, size_t count, T mean, T deviation, WG_SITE) { \
        return __warpglass_generate(out, count, __func__, site, [&] { return mean + deviation * generator->normal(); });   \
    }
WG_GENERATE(, float)
WG_GENERATE(Double, double)

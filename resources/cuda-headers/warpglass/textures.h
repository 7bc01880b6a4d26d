// Fetches from texture objects. One from three dimensions compiles, and is refused by its instruction.
#pragma once
#pragma clang system_header

typedef unsigned long long cudaTextureObject_t;
typedef unsigned long long cudaSurfaceObject_t;

// A fetch gives four words, one for each channel.
template <class T> WG_DEVICE void __warpglass_channel(T& to, unsigned word) { to = (T)word; }
WG_DEVICE void __warpglass_channel(float& to, unsigned word) { to = __uint_as_float(word); }

template <class T>
WG_DEVICE T __warpglass_texel(uint4 words) {
    T texel;
    if constexpr (__is_arithmetic(T)) {
        __warpglass_channel(texel, words.x);
    } else {
        constexpr int channels = sizeof(T) / sizeof(texel.x);
        __warpglass_channel(texel.x, words.x);
        if constexpr (channels > 1) __warpglass_channel(texel.y, words.y);
        if constexpr (channels > 2) __warpglass_channel(texel.z, words.z);
        if constexpr (channels > 3) __warpglass_channel(texel.w, words.w);
    }
    return texel;
}

#define WG_FETCH(shape, coordinates, ...)                                                             \
    uint4 words;                                                                                      \
    asm("tex." shape " {%0, %1, %2, %3}, [%4, {" coordinates "}];"                                    \
        : "=r"(words.x), "=r"(words.y), "=r"(words.z), "=r"(words.w) : "l"(texture), __VA_ARGS__);    \
    return __warpglass_texel<T>(words);

template <class T> WG_DEVICE T tex1Dfetch(cudaTextureObject_t texture, int x) { WG_FETCH("1d.v4.u32.s32", "%5", "r"(x)) }
template <class T> WG_DEVICE T tex1D(cudaTextureObject_t texture, float x) { WG_FETCH("1d.v4.u32.f32", "%5", "f"(x)) }
template <class T> WG_DEVICE T tex2D(cudaTextureObject_t texture, float x, float y) {
    WG_FETCH("2d.v4.u32.f32", "%5, %6", "f"(x), "f"(y))
}
template <class T> WG_DEVICE T tex3D(cudaTextureObject_t texture, float x, float y, float z) {
    WG_FETCH("3d.v4.u32.f32", "%5, %6, %7, %7", "f"(x), "f"(y), "f"(z))
}

template <class T> WG_DEVICE void tex1Dfetch(T* to, cudaTextureObject_t texture, int x) { *to = tex1Dfetch<T>(texture, x); }
template <class T> WG_DEVICE void tex1D(T* to, cudaTextureObject_t texture, float x) { *to = tex1D<T>(texture, x); }
template <class T> WG_DEVICE void tex2D(T* to, cudaTextureObject_t texture, float x, float y) { *to = tex2D<T>(texture, x, y); }

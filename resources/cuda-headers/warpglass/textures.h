// Textures are not simulated. They compile, so that a kernel is refused at its fetch and keeps its occupancy.
#pragma once
#pragma clang system_header

typedef unsigned long long cudaTextureObject_t;
typedef unsigned long long cudaSurfaceObject_t;

#define WG_FETCH(shape, coordinates, ...)                                                \
    union {                                                                              \
        unsigned words[4];                                                               \
        T texel;                                                                         \
    } out;                                                                               \
    asm("tex." shape " {%0, %1, %2, %3}, [%4, {" coordinates "}];"                       \
        : "=r"(out.words[0]), "=r"(out.words[1]), "=r"(out.words[2]), "=r"(out.words[3]) \
        : "l"(texture), __VA_ARGS__);                                                    \
    return out.texel;

template <class T>
WG_DEVICE T tex1Dfetch(cudaTextureObject_t texture, int x) {
    WG_FETCH("1d.v4.u32.s32", "%5", "r"(x))
}
template <class T>
WG_DEVICE T tex1D(cudaTextureObject_t texture, float x) {
    WG_FETCH("1d.v4.u32.f32", "%5", "f"(x))
}
template <class T>
WG_DEVICE T tex2D(cudaTextureObject_t texture, float x, float y) {
    WG_FETCH("2d.v4.u32.f32", "%5, %6", "f"(x), "f"(y))
}
template <class T>
WG_DEVICE T tex3D(cudaTextureObject_t texture, float x, float y, float z) {
    WG_FETCH("3d.v4.u32.f32", "%5, %6, %7, %7", "f"(x), "f"(y), "f"(z))
}

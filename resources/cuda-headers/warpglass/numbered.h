// Gives each __global__, __device__ and __constant__ that follows a number, so that a declaration with an error can be
// named to the compiler without touching the source.
#pragma once
#pragma clang system_header

#ifdef WG_SALVAGE
// Clang writes no code once it has reported an error. After a fatal warning it reports nothing more, but goes on.
#pragma clang diagnostic fatal "-W#warnings"
#warning "errors from here on are known"
// WG_OMIT_7 is defined as WG_UNUSED to make declaration 7 private. Nothing uses it, so no code is written for it.
#define WG_UNUSED , __attribute__((device, internal_linkage))
#define WG_SECOND(first, second, ...) second
#define WG_CHOOSE(...) WG_SECOND(__VA_ARGS__)
#define WG_SPECIFIER(space, number) WG_CHOOSE(WG_OMIT_##number, __attribute__((space)), )
#else
#define WG_SPECIFIER(space, number) __attribute__((space, annotate("warpglass " #number)))
#endif
#define WG_NUMBERED(space, number) WG_SPECIFIER(space, number)

#undef __global__
#undef __device__
#undef __constant__
#undef __managed__
#define __global__ WG_NUMBERED(global, __COUNTER__)
#define __device__ WG_NUMBERED(device, __COUNTER__)
#define __constant__ WG_NUMBERED(constant, __COUNTER__)
#define __managed__ WG_NUMBERED(device, __COUNTER__)

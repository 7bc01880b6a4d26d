#pragma once

#include <cstddef>
#include <cstdint>

/// One binary runs on every processor, so hot code is compiled twice: plainly, and for AVX2 where that can be
/// asked for. The results are the same bits.

#if defined(__GNUC__) && defined(__x86_64__)
/// Compiles a function for AVX2, along with all that it calls inline.
#define WARPGLASS_AVX2 [[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]]
#define WARPGLASS_OUT_OF_LINE [[gnu::noinline]]
#else
#define WARPGLASS_AVX2
#define WARPGLASS_OUT_OF_LINE
#endif

namespace warpglass {

/// Asks for the `bytes` that follow those at `start`. They need not exist.
inline void prefetch_next([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
    for (std::size_t offset = bytes; offset < 2 * bytes; offset += 64) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array
        __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(start) + offset));
    }
#endif
}

inline bool has_avx2() {
#if defined(__GNUC__) && defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

}  // namespace warpglass

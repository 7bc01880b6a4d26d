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

inline constexpr std::size_t cache_line_bytes = 64;

/// Asks the processor to fetch the bytes at this address, which need not exist.
inline void prefetch_at([[maybe_unused]] std::uintptr_t address, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
    for (std::size_t offset = 0; offset < bytes; offset += cache_line_bytes) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array
        __builtin_prefetch(reinterpret_cast<const void*>(address + offset));
    }
    // GCC takes a function that only prefetches for one with no effect, and drops calls of it.
    asm volatile("");
#endif
}

inline void prefetch(const void* start, std::size_t bytes = 1) {
    prefetch_at(reinterpret_cast<std::uintptr_t>(start), bytes);
}

/// Asks for the `bytes` that follow those at `start`.
inline void prefetch_next(const void* start, std::size_t bytes) {
    prefetch_at(reinterpret_cast<std::uintptr_t>(start) + bytes, bytes);
}

/// Reads a byte of each cache line, to have them all fetched side by side. This is for hundreds of lines at once, of
/// which a processor would drop most prefetches.
inline void preload(const void* start, std::size_t bytes = 1) {
    const auto* const first = static_cast<const volatile std::uint8_t*>(start);
    for (std::size_t offset = 0; offset < bytes; offset += cache_line_bytes) static_cast<void>(first[offset]);
}

inline bool has_avx2() {
#if defined(__GNUC__) && defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

template <auto Method, class Object, class... Arguments>
WARPGLASS_OUT_OF_LINE auto call_portably(Object& object, Arguments... arguments) {
    return (object.*Method)(arguments...);
}

template <auto Method, class Object, class... Arguments>
WARPGLASS_OUT_OF_LINE WARPGLASS_AVX2 auto call_with_avx2(Object& object, Arguments... arguments) {
    return (object.*Method)(arguments...);
}

/// Calls a method as a function of its own, compiled for AVX2 where the processor has it.
template <auto Method, class Object, class... Arguments>
auto call_tuned(Object& object, Arguments... arguments) {
    if (has_avx2()) [[likely]]
        return call_with_avx2<Method>(object, arguments...);
    return call_portably<Method>(object, arguments...);
}

}  // namespace warpglass

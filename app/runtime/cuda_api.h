#pragma once

#include <cstdint>

/// As programs have it, without its constructors.
struct dim3 {
    unsigned x;
    unsigned y;
    unsigned z;
};

#include "resources/cuda-headers/warpglass/runtime_calls.h"

namespace warpglass::runtime {

/// Ends a call with one of CUDA's errors.
struct CallFailed {
    cudaError_t error;
};

[[noreturn]] inline void fail(cudaError_t error) { throw CallFailed{error}; }

/// What a call writes its answer to.
template <class T>
T& answer(T* pointer) {
    if (pointer == nullptr) fail(cudaErrorInvalidValue);
    return *pointer;
}

inline std::uint64_t address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

template <class T = void>
T* pointer_to(std::uint64_t address) {
    return reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace warpglass::runtime

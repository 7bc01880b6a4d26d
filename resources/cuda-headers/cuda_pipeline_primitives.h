// Asynchronous copies from global to shared memory.
#pragma once
#pragma clang system_header

#define WG_ASYNC_COPY(cache, size)                                                                                  \
    if (bytes == size && zeros == 0) asm volatile("cp.async." cache ".shared.global [%0], [%1], " #size ";" : : "r"(at), "l"(from) : "memory"); \
    else if (bytes == size)                                                                                         \
        asm volatile("cp.async." cache ".shared.global [%0], [%1], " #size ", %2;" : : "r"(at), "l"(from), "r"(size - (int)zeros) : "memory");

/// Copies 4, 8 or 16 bytes, of which the last `zeros` are not read but cleared.
WG_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zeros = 0) {
    const unsigned at = (unsigned)__cvta_generic_to_shared(to);
    WG_ASYNC_COPY("ca", 4) else WG_ASYNC_COPY("ca", 8) else WG_ASYNC_COPY("cg", 16) else __trap();
}
WG_DEVICE void __pipeline_commit() { asm volatile("cp.async.commit_group;" : : : "memory"); }
// The instruction needs a constant. Any will do here, since a copy has ended by the time that it is waited for.
WG_DEVICE void __pipeline_wait_prior(size_t) { asm volatile("cp.async.wait_group 0;" : : : "memory"); }

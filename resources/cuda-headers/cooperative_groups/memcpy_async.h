// Copies that a group shares among its threads.
#pragma once
#pragma clang system_header

#include <cooperative_groups.h>
#include <cuda_pipeline_primitives.h>

namespace cooperative_groups {

template <class Group, class T>
WG_DEVICE void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
    char* const into = (char*)to;
    const char* const source = (const char*)from;
    size_t done = 0;
    if (__isShared(to) && __isGlobal(from) && ((size_t)to | (size_t)from) % 4 == 0) {
        done = bytes / 4 * 4;
        for (size_t i = 4 * group.thread_rank(); i < done; i += 4 * group.size()) __pipeline_memcpy_async(into + i, source + i, 4);
    }
    for (size_t i = done + group.thread_rank(); i < bytes; i += group.size()) into[i] = source[i];
    __pipeline_commit();
}

/// This form counts in elements, and copies as many as both sides have.
template <class Group, class T>
WG_DEVICE void memcpy_async(const Group& group, T* to, size_t room, const T* from, size_t count) {
    memcpy_async(group, to, from, min(room, count) * sizeof(T));
}

template <unsigned Stages, class Group> WG_DEVICE void wait_prior(const Group& group) { __pipeline_wait_prior(Stages); group.sync(); }
template <class Group> WG_DEVICE void wait(const Group& group) { wait_prior<0>(group); }

}  // namespace cooperative_groups

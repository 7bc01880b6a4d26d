// Allocating and freeing.

#include "app/runtime/session.h"
#include "core/support/limits.h"

using namespace warpglass;
using namespace warpglass::runtime;

namespace {

cudaError_t allocate(void** pointer, MemoryKind kind, size_t bytes, WarpglassSite site) {
    return Session::call([&](Session& session) {
        answer(pointer) = nullptr;
        *pointer = pointer_to(session.memory.allocate(kind, bytes, place_of(site)));
    });
}

cudaError_t release(void* pointer, MemoryKind kind, const char* call, WarpglassSite site) {
    return Session::call([&](Session& session) {
        session.timeline.synchronize_device();
        session.memory.free(address_of(pointer), kind, {call, place_of(site)});
    });
}

cudaMemoryType type_of(MemoryKind kind) {
    switch (kind) {
        case MemoryKind::Device: return cudaMemoryTypeDevice;
        case MemoryKind::Managed: return cudaMemoryTypeManaged;
        case MemoryKind::Pinned:
        case MemoryKind::Registered: break;
    }
    return cudaMemoryTypeHost;
}

}  // namespace

cudaError_t cudaMalloc(void** pointer, size_t bytes, WarpglassSite site) {
    return allocate(pointer, MemoryKind::Device, bytes, site);
}

cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned, WarpglassSite site) {
    return allocate(pointer, MemoryKind::Managed, bytes, site);
}

cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned, WarpglassSite site) {
    return allocate(pointer, MemoryKind::Pinned, bytes, site);
}

cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned, WarpglassSite site) {
    return Session::call([&](Session& session) {
        session.memory.register_host({static_cast<std::uint8_t*>(pointer), bytes}, place_of(site));
    });
}

cudaError_t cudaFree(void* pointer, WarpglassSite site) {
    return release(pointer, MemoryKind::Device, "cudaFree", site);
}

cudaError_t cudaFreeHost(void* pointer, WarpglassSite site) {
    return release(pointer, MemoryKind::Pinned, "cudaFreeHost", site);
}

cudaError_t cudaHostUnregister(void* pointer, WarpglassSite site) {
    return release(pointer, MemoryKind::Registered, "cudaHostUnregister", site);
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream, WarpglassSite site) {
    return Session::call([&](Session& session) {
        session.timeline.begin_work(session.timeline.stream_of(stream));
        session.memory.free(address_of(pointer), MemoryKind::Device, {"cudaFreeAsync", place_of(site)});
    });
}

cudaError_t cudaMemGetInfo(size_t* free, size_t* total) {
    return Session::call([&](Session& session) {
        answer(total) = limits::device_bytes;
        answer(free) = limits::device_bytes - session.memory.used_bytes();
    });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
    return Session::call([&](Session& session) {
        void* same = pointer_to(address_of(pointer));
        answer(attributes) = {.type = cudaMemoryTypeUnregistered, .hostPointer = same};
        const Memory::Block* block = session.memory.block_at(address_of(pointer));
        if (block == nullptr || block->freed) return;
        attributes->type = type_of(block->kind);
        attributes->devicePointer = same;
        if (block->kind == MemoryKind::Device) attributes->hostPointer = nullptr;
    });
}

#include "core/support/storage.h"

#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "core/support/bits.h"

namespace warpglass {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t large_page = 2 << 20;

std::size_t alignment_for(std::size_t bytes) { return bytes >= large_page / 4 ? large_page : cache_line; }

}  // namespace

void* allocate_storage(std::size_t bytes) {
    if (bytes == 0) return nullptr;
    const std::size_t alignment = alignment_for(bytes);
    void* block = ::operator new(round_up(bytes, alignment), std::align_val_t{alignment});
#ifdef __linux__
    if (alignment == large_page) madvise(block, round_up(bytes, alignment), MADV_HUGEPAGE);
#endif
    return std::memset(block, 0, bytes);
}

void free_storage(void* block, std::size_t bytes) { ::operator delete(block, std::align_val_t{alignment_for(bytes)}); }

}  // namespace warpglass

#include "core/support/storage.h"

#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "core/support/bits.h"
#include "core/support/processor.h"

namespace warpglass {
namespace {

#ifdef __linux__
constexpr std::size_t large_page = 2 << 20;
constexpr std::size_t least_mapped = large_page / 4;

/// The system zeroes a page when it is first touched, so an untouched buffer costs nothing.
void* map_zero_pages(std::size_t bytes) {
    const std::size_t length = round_up(bytes, large_page);
    void* block = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) throw std::bad_alloc();
    madvise(block, length, MADV_HUGEPAGE);
    return block;
}
#endif

}  // namespace

void* allocate_storage(std::size_t bytes) {
    if (bytes == 0) return nullptr;
#ifdef __linux__
    if (bytes >= least_mapped) return map_zero_pages(bytes);
#endif
    return std::memset(::operator new(bytes, std::align_val_t{cache_line_bytes}), 0, bytes);
}

void free_storage(void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    if (bytes >= least_mapped) {
        munmap(block, round_up(bytes, large_page));
        return;
    }
#endif
    ::operator delete(block, std::align_val_t{cache_line_bytes});
}

}  // namespace warpglass

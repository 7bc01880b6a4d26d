#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "core/support/storage.h"

namespace warpglass {

enum class AllocationKind : std::uint8_t {
    Buffer,    ///< Of a scenario, or from `cudaMalloc`.
    Hosted,    ///< Managed or pinned: the host owns the bytes, and touches them unseen.
    Variable,  ///< A `__device__` variable.
    Heap,      ///< From a kernel's `malloc`.
};

/// A piece of global memory. A kernel can touch nothing outside the allocations.
struct DeviceAllocation {
    AllocationKind kind = AllocationKind::Buffer;
    std::uint64_t address = 0;  ///< What a pointer to it holds. Gaps lie between allocations.
    /// Where it would lie with no gaps, as on a card. Caches and channels go by this.
    std::uint64_t dense_address = 0;
    std::string name;        ///< Of a variable, or of a buffer that has one.
    bool is_filled = false;  ///< Whether it starts with values that a kernel may read.
    std::span<std::uint8_t> bytes;
    Bytes storage;  ///< Behind `bytes`, unless it is hosted.

    bool holds(std::uint64_t first, std::uint64_t size) const {
        return first >= address && first - address <= bytes.size() && size <= bytes.size() - (first - address);
    }
    std::uint8_t* at(std::uint64_t where) const { return bytes.data() + (where - address); }
};

/// Hands out addresses for buffers, in order.
class AddressSpace {
public:
    static constexpr std::uint64_t first_address = 0xC000'0000;
    static constexpr std::uint64_t alignment = 256;
    static constexpr std::uint64_t gap = 64 << 20;

    struct Placed {
        std::uint64_t address = 0;
        std::uint64_t dense_address = 0;
    };

    Placed place(std::uint64_t bytes);
    /// Keeps later buffers clear of one that has an address already.
    void reserve(std::uint64_t address, std::uint64_t bytes);
    std::uint64_t dense_bytes() const { return next_.dense_address - first_address; }

private:
    Placed next_{first_address, first_address};
};

}  // namespace warpglass

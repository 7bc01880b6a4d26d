#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/execution/allocation.h"
#include "core/execution/listener.h"
#include "core/ptx/kernel.h"

namespace warpglass {

/// A GPU's memory, which outlives any launch: buffers, variables, constants and the heap.
class Device {
public:
    /// Zeroed, at an address that was never used before.
    DeviceAllocation& allocate(std::uint64_t bytes);
    /// Takes an allocation that has its addresses, and either its `storage` or its `bytes`.
    DeviceAllocation& add(DeviceAllocation allocation);
    /// Lets kernels reach the host's bytes, at the host's own address for them.
    DeviceAllocation& map_host_memory(std::span<std::uint8_t> bytes);
    /// False unless an allocation of this kind starts at `address`.
    bool release(std::uint64_t address, AllocationKind kind);

    /// A kernel's `malloc`: 0 when the heap is full.
    std::uint64_t allocate_on_heap(std::uint64_t bytes);
    std::uint64_t heap_limit() const { return heap_limit_; }
    void set_heap_limit(std::uint64_t bytes) { heap_limit_ = bytes; }

    /// A `__device__` or `__constant__` variable of the PTX file `file`. It is made, with its initial value, when it
    /// is first asked for.
    std::span<std::uint8_t> variable(const std::string& file, const ptx::Symbol& symbol);

    /// The allocation that holds all these bytes; null if none does.
    DeviceAllocation* find(std::uint64_t address, std::uint64_t bytes) const;
    /// The last allocation that starts at or below `address`, else the first; null when there are none.
    DeviceAllocation* at_or_below(std::uint64_t address) const;
    /// The allocation whose edge is closest, to name in a fault.
    const DeviceAllocation* nearest(std::uint64_t address) const;
    /// By address.
    const std::vector<std::unique_ptr<DeviceAllocation>>& allocations() const { return allocations_; }

    // The host's transfers. Each is false, and does nothing, unless its range lies in one allocation.
    bool write(std::uint64_t address, std::span<const std::uint8_t> from);
    bool read(std::uint64_t address, std::span<std::uint8_t> into) const;
    bool fill(std::uint64_t address, std::uint8_t value, std::uint64_t bytes);
    bool copy(std::uint64_t to, std::uint64_t from, std::uint64_t bytes);

    /// Before the first launch. The listener must outlive the device's use.
    void attach(Listener& listener) { listeners_.push_back(&listener); }
    const std::vector<Listener*>& listeners() const { return listeners_; }

    /// Grows whenever something happens that another warp could notice.
    std::uint64_t version = 1;

private:
    static constexpr std::uint64_t heap_start = std::uint64_t{2} << 40;
    static constexpr std::uint64_t dense_heap_start = 0x10'0000'0000;
    static constexpr std::uint64_t dense_variables_start = 0x4000'0000;

    std::vector<std::unique_ptr<DeviceAllocation>> allocations_;
    std::vector<std::uint64_t> starts_;  ///< Their addresses again, side by side for a quick search.
    std::map<std::pair<std::string, std::string>, Bytes> constants_;
    AddressSpace buffers_;
    std::uint64_t variable_bytes_ = 0;
    std::uint64_t heap_offset_ = 0;
    std::uint64_t heap_used_ = 0;
    std::uint64_t heap_limit_ = 8 << 20;  // CUDA's default
    std::vector<Listener*> listeners_;
};

}  // namespace warpglass

#pragma once

#include <cstdint>
#include <span>

#include "core/execution/access.h"
#include "core/ptx/instruction.h"

namespace warpglass {

struct DeviceAllocation;
struct Block;
struct Context;
struct Grid;

/// The lanes of one load, store or atomic that go to one piece of memory.
struct MemoryEvent {
    const Access& access;
    const DeviceAllocation* allocation = nullptr;  ///< Null outside global memory.
    std::span<const std::uint8_t> memory;          ///< The whole allocation or space, as it is before the access.
    std::uint64_t start = 0;                       ///< Of `memory`, in the access's addresses.

    std::uint64_t offset_of(int lane) const { return access.addresses[lane] - start; }
};

/// Watches a device at work, under either driver, and changes nothing. An analysis overrides the events that it
/// needs, and is attached with `Device::attach`. Instructions that nobody listens to run at full speed.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    Listener(Listener&&) = delete;
    Listener& operator=(Listener&&) = delete;
    virtual ~Listener() = default;

    /// A listener that only counts accesses can let several threads run a launch. Each further thread then reports
    /// to a twin, whose counts it adds to its own. If the launch begins again, it must forget all of them.
    virtual bool has_twins() const { return false; }
    virtual Listener* make_twin() { return nullptr; }

    /// Before its first block.
    virtual void launch_began(const Grid& /*grid*/) {}
    /// After its last block. A launch that faults never ends.
    virtual void launch_ended(const Grid& /*grid*/) {}
    virtual void block_began(const Grid& /*grid*/, const Block& /*block*/) {}
    virtual void block_ended(const Grid& /*grid*/, const Block& /*block*/) {}

    /// Asked once a launch for each instruction, before the launch begins.
    virtual bool listens_to(const Grid& /*grid*/, int /*pc*/) const { return false; }
    /// Before an instruction that it listens to runs, in at least one lane.
    virtual void instruction(const ptx::Instruction& /*instruction*/, const Context& /*context*/) {}
    /// Before an access to global or shared memory that is in bounds.
    virtual void access(const ptx::Instruction& /*instruction*/, const Context& /*context*/,
                        const MemoryEvent& /*event*/) {}
    /// `arrived` and `freed` are warps of the context's block. Those that have ended count as arrived.
    virtual void barrier_opened(const Context& /*context*/, WarpMask /*arrived*/, WarpMask /*freed*/) {}

    /// The host has copied into an allocation, or set it.
    virtual void host_wrote(const DeviceAllocation& /*allocation*/, std::uint64_t /*offset*/, std::uint64_t /*bytes*/) {
    }
    virtual void host_copied(const DeviceAllocation& /*to*/, std::uint64_t /*to_offset*/,
                             const DeviceAllocation& /*from*/, std::uint64_t /*from_offset*/, std::uint64_t /*bytes*/) {
    }
    virtual void released(const DeviceAllocation& /*allocation*/) {}
};

}  // namespace warpglass

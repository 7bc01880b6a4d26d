#pragma once

#include <map>
#include <span>

#include "app/runtime/reporter.h"
#include "core/execution/device.h"

namespace warpglass::runtime {

enum class MemoryKind : std::uint8_t { Device, Managed, Pinned, Registered };

/// A call and its line, to name in a finding.
struct Caller {
    std::string call;
    Place place;
};

/// What the program has allocated, and where it did so.
class Memory {
public:
    struct Block {
        MemoryKind kind = MemoryKind::Device;
        std::uint64_t address = 0;
        std::uint64_t bytes = 0;
        Place allocated;
        std::optional<Place> freed;
    };

    Memory(Device& device, Reporter& reporter) : device_(device), reporter_(reporter) {}

    std::uint64_t allocate(MemoryKind kind, std::uint64_t bytes, const Place& place);
    void register_host(std::span<std::uint8_t> bytes, const Place& place);
    /// `kind` Device stands for Managed too, since `cudaFree` takes both.
    void free(std::uint64_t address, MemoryKind kind, const Caller& caller);
    /// For `cudaDeviceReset`.
    void free_all();
    void report_leaks();

    /// The block, live or freed, that holds or ends at this address; null if none does.
    const Block* block_at(std::uint64_t address) const;
    std::uint64_t used_bytes() const { return used_bytes_; }

    /// Whether a kernel could use these bytes. Fails the call, with a finding, when nobody could.
    bool check_range(std::uint64_t address, std::uint64_t bytes, const Caller& caller);
    [[noreturn]] void refuse(HostFinding finding, const Caller& caller, cudaError_t error = cudaErrorInvalidValue);

private:
    void release(Block& block, const Place& place);

    Device& device_;
    Reporter& reporter_;
    std::map<std::uint64_t, Block> blocks_;
    std::uint64_t used_bytes_ = 0;
    /// Memory that the host shares gets the same addresses in every run.
    std::uint64_t next_shared_address_ = std::uint64_t{8} << 40;
    bool has_freed_ = false;
};

/// Whether the host could read these bytes.
bool is_host_address(std::uint64_t address, std::uint64_t bytes = 1);

}  // namespace warpglass::runtime

#include "core/analysis/uninitialized_check.h"

#include <algorithm>
#include <bit>
#include <set>
#include <unordered_map>

namespace warpglass {
namespace {

/// A bit for each byte of some memory, set once it has been written.
class WrittenBytes {
public:
    explicit WrittenBytes(std::size_t bytes) : size_(bytes), bits_(bytes / 64 + 1) {}

    bool is_complete() const { return written_ == size_; }
    /// For a thread's access, which is aligned and so lies in one word of bits.
    bool has_any(std::uint64_t offset, int bytes) const { return (bits_[offset / 64] & mask_of(offset, bytes)) != 0; }

    void mark(std::uint64_t offset, std::uint64_t bytes) {
        const std::uint64_t end = offset + bytes;
        while (offset < end) {
            const std::uint64_t count = std::min(end - offset, 64 - offset % 64);
            const std::uint64_t fresh = mask_of(offset, count) & ~bits_[offset / 64];
            bits_[offset / 64] |= fresh;
            written_ += std::popcount(fresh);
            offset += count;
        }
    }

private:
    static std::uint64_t mask_of(std::uint64_t offset, std::uint64_t bytes) {
        return (~std::uint64_t{0} >> (64 - bytes)) << (offset % 64);
    }

    std::size_t size_;
    std::size_t written_ = 0;
    Storage<std::uint64_t> bits_;
};

class UninitializedCheck : public Checker {
public:
    void block_began(const Grid& /*grid*/, const Block& block) override {
        shared_.insert_or_assign(&block, WrittenBytes(block.shared.size()));
    }

    void block_ended(const Grid& /*grid*/, const Block& block) override { shared_.erase(&block); }

    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override {
        if (event.allocation != nullptr && event.allocation->is_filled) return;
        WrittenBytes& written = event.allocation != nullptr ? of(*event.allocation) : shared_.at(context.warp.block);
        if (written.is_complete()) return;
        // An exchange is often a plain store, whose result is dropped.
        const bool reads = instruction.opcode != ptx::Opcode::Store && instruction.mode != ptx::Mode::Exch;
        for (const int lane : Bits(event.access.lanes)) {
            const std::uint64_t offset = event.offset_of(lane);
            // A wide load may take in a struct's padding, so one written byte is enough.
            if (reads && !written.has_any(offset, event.access.bytes)) report(context, event, lane);
            if (ptx::writes_memory(instruction.opcode)) written.mark(offset, event.access.bytes);
        }
    }

    void host_wrote(const DeviceAllocation& allocation, std::uint64_t offset, std::uint64_t bytes) override {
        if (!allocation.is_filled) of(allocation).mark(offset, bytes);
    }

    void host_copied(const DeviceAllocation& to, std::uint64_t to_offset, const DeviceAllocation& from,
                     std::uint64_t from_offset, std::uint64_t bytes) override {
        if (to.is_filled) return;
        WrittenBytes& target = of(to);
        if (from.is_filled || of(from).is_complete()) {
            target.mark(to_offset, bytes);
            return;
        }
        const WrittenBytes& source = of(from);
        for (std::uint64_t i = 0; i < bytes; ++i) {
            if (source.has_any(from_offset + i, 1)) target.mark(to_offset + i, 1);
        }
    }

    void released(const DeviceAllocation& allocation) override { global_.erase(allocation.address); }

    std::vector<Finding> findings() const override { return findings_; }

private:
    WrittenBytes& of(const DeviceAllocation& allocation) {
        return global_.try_emplace(allocation.address, allocation.bytes.size()).first->second;
    }

    void report(const Context& context, const MemoryEvent& event, int lane) {
        const bool is_new = reported_.emplace(context.grid.kernel, context.pc).second;
        if (!is_new) return;
        findings_.push_back({.kind = FindingKind::Uninitialized,
                             .at = step_of(context, lane),
                             .location = location_of(context, event, lane),
                             .cycle = context.where.cycle});
    }

    std::unordered_map<const Block*, WrittenBytes> shared_;
    std::unordered_map<std::uint64_t, WrittenBytes> global_;  ///< By the allocation's address.
    std::set<std::pair<std::shared_ptr<const ptx::Kernel>, int>> reported_;
    std::vector<Finding> findings_;
};

}  // namespace

std::unique_ptr<Checker> make_uninitialized_check() { return std::make_unique<UninitializedCheck>(); }

}  // namespace warpglass

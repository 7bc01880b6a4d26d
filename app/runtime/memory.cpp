#include "app/runtime/memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include "core/support/limits.h"

namespace warpglass::runtime {

bool is_host_address(std::uint64_t address, std::uint64_t bytes) {
    // A size is this large when a negative number was passed for it.
    if (bytes > std::uint64_t{1} << 62) return false;
    const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    return msync(pointer_to(address / page * page), address % page + bytes, MS_ASYNC) == 0;
}

std::uint64_t Memory::allocate(MemoryKind kind, std::uint64_t bytes, const Place& place) {
    if (bytes == 0) return 0;
    std::uint64_t address = 0;
    const bool fits =
        bytes <= limits::device_bytes - used_bytes_ && count_of(device_.allocations()) < limits::allocations;
    if (fits && kind == MemoryKind::Device) {
        address = attempt_anything([&] { return device_.allocate(bytes).address; }).value_or(0);
    } else if (fits) {
        void* pages =
            mmap(pointer_to(next_shared_address_), bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        next_shared_address_ += round_up(bytes, AddressSpace::gap) + AddressSpace::gap;
        if (pages != MAP_FAILED) address = device_.map_host_memory({static_cast<std::uint8_t*>(pages), bytes}).address;
    }
    if (address == 0) {
        reporter_.notice({ProgramNotice::Kind::OutOfMemory, place, std::to_string(bytes)});
        fail(cudaErrorMemoryAllocation);
    }
    used_bytes_ += bytes;
    blocks_[address] = {kind, address, bytes, place};
    return address;
}

void Memory::register_host(std::span<std::uint8_t> bytes, const Place& place) {
    const std::uint64_t address = address_of(bytes.data());
    const Block* own = block_at(address);
    if (own != nullptr && own->kind == MemoryKind::Device) fail(cudaErrorInvalidValue);
    if (bytes.empty() || !is_host_address(address, bytes.size())) fail(cudaErrorInvalidValue);
    const DeviceAllocation* last = device_.at_or_below(address + bytes.size() - 1);
    const bool overlaps =
        last != nullptr && last->address < address + bytes.size() && last->address + last->bytes.size() > address;
    if (overlaps) fail(cudaErrorHostMemoryAlreadyRegistered);
    device_.map_host_memory(bytes);
    blocks_[address] = {MemoryKind::Registered, address, bytes.size(), place};
}

void Memory::free(std::uint64_t address, MemoryKind kind, const Caller& caller) {
    if (address == 0) return;
    const auto found = blocks_.find(address);
    if (found == blocks_.end()) refuse({HostMistake::FreeOfForeign}, caller);
    Block& block = found->second;
    if (block.freed) refuse({.mistake = HostMistake::DoubleFree, .other = *block.freed}, caller);
    const bool is_its_own = block.kind == kind || (block.kind == MemoryKind::Managed && kind == MemoryKind::Device);
    if (!is_its_own) refuse({.mistake = HostMistake::FreeOfForeign, .other = block.allocated}, caller);
    has_freed_ = true;
    release(block, caller.place);
}

void Memory::release(Block& block, const Place& place) {
    device_.release(block.address, block.kind == MemoryKind::Device ? AllocationKind::Buffer : AllocationKind::Hosted);
    if (block.kind == MemoryKind::Registered) {
        blocks_.erase(std::uint64_t{block.address});
        return;
    }
    if (block.kind != MemoryKind::Device) munmap(pointer_to(block.address), block.bytes);
    used_bytes_ -= block.bytes;
    block.freed = place;
}

void Memory::free_all() {
    for (auto next = blocks_.begin(); next != blocks_.end();) {
        Block& block = next->second;
        ++next;
        if (!block.freed) release(block, {"cudaDeviceReset"});
    }
}

void Memory::report_leaks() {
    struct Left {
        std::uint64_t bytes = 0;
        int blocks = 0;
    };
    std::map<std::pair<std::string, int>, Left> by_line;
    for (const auto& [address, block] : blocks_) {
        if (block.freed || block.kind == MemoryKind::Registered) continue;
        Left& left = by_line[{block.allocated.file, block.allocated.line}];
        left.bytes += block.bytes;
        ++left.blocks;
    }
    // A program that frees nothing leaves that to its exit, which is sound unless it allocates again and again.
    constexpr int again_and_again = 8;
    for (const auto& [line, left] : by_line) {
        if (has_freed_ || left.blocks >= again_and_again)
            reporter_.find({.mistake = HostMistake::Leak, .place = {line.first, line.second}, .bytes = left.bytes});
    }
}

const Memory::Block* Memory::block_at(std::uint64_t address) const {
    const auto after = blocks_.upper_bound(address);
    if (after == blocks_.begin()) return nullptr;
    const Block& block = std::prev(after)->second;
    return address - block.address <= block.bytes ? &block : nullptr;
}

bool Memory::check_range(std::uint64_t address, std::uint64_t bytes, const Caller& caller) {
    if (device_.find(address, bytes) != nullptr) return true;
    const Block* block = block_at(address);
    if (block != nullptr && block->freed)
        refuse({.mistake = HostMistake::UseAfterFree, .other = *block->freed}, caller);
    const bool is_pageable = block == nullptr || block->kind == MemoryKind::Registered;
    if (is_pageable && is_host_address(address)) {
        if (!is_host_address(address, bytes))
            refuse({.mistake = HostMistake::CopyPastHostMemory, .bytes = bytes}, caller);
        return false;
    }
    const DeviceAllocation* below = device_.at_or_below(address);
    if (below == nullptr || address - below->address > below->bytes.size() + AddressSpace::gap)
        refuse({HostMistake::NullPointer}, caller);
    const std::uint64_t end = below->address + below->bytes.size();
    HostFinding finding{.mistake = HostMistake::CopyPastEnd, .bytes = bytes, .room = end - std::min(address, end)};
    if (const Block* overrun = block_at(below->address)) finding.other = overrun->allocated;
    refuse(finding, caller);
}

void Memory::refuse(HostFinding finding, const Caller& caller, cudaError_t error) {
    finding.place = caller.place;
    finding.call = caller.call;
    reporter_.find(finding);
    fail(error);
}

}  // namespace warpglass::runtime

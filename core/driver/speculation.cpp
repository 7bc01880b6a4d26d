#include "core/driver/speculation.h"

#include <algorithm>

namespace warpglass {
namespace {

std::span<std::uint8_t> bytes_of(const PageId& page) {
    const std::span<std::uint8_t> rest = page.first->bytes.subspan(page.second * speculation_page_bytes);
    return rest.first(std::min<std::size_t>(rest.size(), speculation_page_bytes));
}

}  // namespace

void UndoLog::save(const PageId& page) {
    const std::scoped_lock lock(mutex_);
    const std::span<const std::uint8_t> bytes = bytes_of(page);
    pages_.try_emplace(page, bytes.begin(), bytes.end());
}

void UndoLog::restore() const {
    for (const auto& [page, bytes] : pages_) std::ranges::copy(bytes, bytes_of(page).begin());
}

TouchedWords::WordBits& TouchedWords::bits_for(const PageId& id, bool is_write) {
    Page& page = pages_[id];
    if (!is_write) return page.read;
    if (!page.is_saved) undo_.save(id);
    page.is_saved = true;
    return page.written;
}

void TouchedWords::access(const ptx::Instruction& instruction, const Context& /*context*/, const MemoryEvent& event) {
    if (event.allocation == nullptr) return;
    constexpr std::uint64_t words_per_page = speculation_page_bytes / word_bytes;
    const bool is_write = ptx::writes_memory(instruction.opcode);
    WordBits* bits = nullptr;
    std::uint64_t current_page = 0;
    for (const int lane : Bits(event.access.lanes)) {
        const std::uint64_t offset = event.offset_of(lane);
        const std::uint64_t last = (offset + event.access.bytes - 1) / word_bytes;
        for (std::uint64_t word = offset / word_bytes; word <= last; ++word) {
            if (bits == nullptr || word / words_per_page != current_page) {
                current_page = word / words_per_page;
                bits = &bits_for({event.allocation, current_page}, is_write);
            }
            (*bits)[word % words_per_page / 64] |= std::uint64_t{1} << (word % 64);
        }
    }
}

bool TouchedWords::disturbs(const TouchedWords& other) const {
    for (const auto& [id, page] : pages_) {
        const auto found = other.pages_.find(id);
        if (found == other.pages_.end()) continue;
        const Page& theirs = found->second;
        for (std::size_t i = 0; i < page.written.size(); ++i) {
            if ((page.written[i] & (theirs.read[i] | theirs.written[i])) != 0) return true;
        }
    }
    return false;
}

}  // namespace warpglass

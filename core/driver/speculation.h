#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "core/execution/allocation.h"
#include "core/execution/listener.h"

/// Blocks run on several threads in the hope that they don't touch each other's data. If they do, the result could
/// depend on the threads, so memory is put back and they run again in order.
namespace warpglass {

inline constexpr std::uint64_t speculation_page_bytes = 64 << 10;
/// An allocation, and the number of a page in it.
using PageId = std::pair<const DeviceAllocation*, std::uint64_t>;

/// Keeps each page as it was before any thread wrote to it.
class UndoLog {
public:
    void save(const PageId& page);
    void restore() const;

private:
    std::mutex mutex_;
    std::map<PageId, std::vector<std::uint8_t>> pages_;
};

/// The words of global memory that one thread's blocks have read and written.
class TouchedWords : public Listener {
public:
    explicit TouchedWords(UndoLog& undo) : undo_(undo) {}

    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override;
    /// Whether it wrote a word that the other read or wrote.
    bool disturbs(const TouchedWords& other) const;

private:
    static constexpr int word_bytes = 4;
    using WordBits = std::array<std::uint64_t, speculation_page_bytes / word_bytes / 64>;
    struct Page {
        WordBits read{};
        WordBits written{};
        bool is_saved = false;
    };

    WordBits& bits_for(const PageId& id, bool is_write);

    UndoLog& undo_;
    std::map<PageId, Page> pages_;
};

}  // namespace warpglass

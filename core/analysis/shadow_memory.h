#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "core/analysis/happens_before.h"
#include "core/support/processor.h"

namespace warpglass {

inline constexpr int shadow_word_bytes = 4;

/// What the race checker remembers of one word: the last write, and two readers, so that a reader's own write still
/// meets another's read.
struct WordHistory {
    Touch write;
    Touch first_read;
    Touch last_read;
};

/// The histories of one allocation or one block's shared memory, made a page at a time.
class Shadow {
public:
    explicit Shadow(std::size_t memory_bytes) : pages_(memory_bytes / shadow_word_bytes / words_per_page + 1) {}

    WordHistory& at(std::uint64_t word) {
        std::unique_ptr<Page>& page = pages_[word / words_per_page];
        if (!page) make(page);
        return (*page)[word % words_per_page];
    }
    /// That it takes of this computer's memory.
    std::int64_t bytes() const { return bytes_; }

private:
    static constexpr std::uint64_t words_per_page = 256;
    using Page = std::array<WordHistory, words_per_page>;

    WARPGLASS_OUT_OF_LINE void make(std::unique_ptr<Page>& page) {
        page = std::make_unique<Page>();
        bytes_ += sizeof(Page);
    }

    std::vector<std::unique_ptr<Page>> pages_;
    std::int64_t bytes_ = 0;
};

}  // namespace warpglass

#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace warpglass {

/// The source lines that one warp has run, and those that it has run with some of its threads off.
class LinesSeen {
public:
    static constexpr unsigned ran = 1;
    static constexpr unsigned diverged = 2;

    void reset(std::size_t lines) {
        first_ = {};
        rest_.assign(lines / lines_per_word + 1, 0);
    }

    /// Returns those of the marks that the line did not have yet.
    unsigned mark(unsigned line, unsigned marks) {
        const unsigned index = line / lines_per_word;
        const unsigned shift = line % lines_per_word * 2;
        std::uint64_t& word = index < first_.size() ? first_[index] : rest_[index];
        const auto fresh = marks & ~static_cast<unsigned>(word >> shift);
        if (fresh != 0) word |= std::uint64_t{fresh} << shift;
        return fresh;
    }

private:
    static constexpr unsigned lines_per_word = 32;

    std::array<std::uint64_t, 2> first_{};  ///< Most kernels are short, and need no further cache line.
    std::vector<std::uint64_t> rest_;
};

}  // namespace warpglass

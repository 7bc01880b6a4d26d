#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace warpglass {

/// The tags of one SM's L1.
class L1Cache {
public:
    struct Way {
        std::uint64_t tag = 0;  ///< The line plus one; 0 when empty.
        std::uint32_t used = 0;
        std::int16_t mshr = -1;  ///< Set while a miss has the way reserved.
        std::uint8_t valid = 0;  ///< Sectors, as is `requested`.
        std::uint8_t requested = 0;
        std::uint8_t owner = 0;  ///< The warp slot that brought it in.
    };

    L1Cache(int bytes, int ways);

    Way* find(std::uint64_t line);
    /// The least recently used way of the line's set that no miss has reserved; null when all are.
    Way* victim_for(std::uint64_t line);
    void touch(Way& way) { way.used = ++clock_; }

private:
    std::span<Way> set_of(std::uint64_t line);

    std::size_t ways_per_set_;
    std::uint32_t sets_;
    std::vector<Way> ways_;
    std::uint32_t clock_ = 0;
};

}  // namespace warpglass

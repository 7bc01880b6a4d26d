#pragma once

#include <cstdint>
#include <vector>

namespace warpglass {

/// The tags of one SM's L1.
class L1Cache {
public:
    struct Way {
        std::uint32_t used = 0;
        std::int16_t mshr = -1;      ///< Set while a miss has the way reserved.
        std::uint8_t valid : 4 = 0;  ///< Sectors, as is `requested`.
        std::uint8_t requested : 4 = 0;
        std::uint8_t owner = 0;  ///< The warp slot that brought it in.
    };

    L1Cache(int bytes, int ways);

    void prefetch(std::uint64_t line);
    Way* find(std::uint64_t line);
    /// The least recently used way of the line's set that no miss has reserved; null when all are.
    Way* victim_for(std::uint64_t line);
    /// Gives the way to this line, with no valid sector.
    void fill(Way& way, std::uint64_t line);
    /// Unless a miss has the line reserved.
    void evict(std::uint64_t line);
    void touch(Way& way) { way.used = ++clock_; }
    bool is_empty(const Way& way) const { return tag_of(way) == 0; }
    std::uint64_t line_in(const Way& way) const { return tag_of(way) - 1; }

private:
    std::size_t first_way_of(std::uint64_t line);
    std::uint64_t tag_of(const Way& way) const { return tags_[&way - ways_.data()]; }

    std::size_t ways_per_set_;
    std::uint32_t sets_;
    // Both are made at the first access, since a small launch leaves most SMs unused.
    std::vector<std::uint64_t> tags_;  ///< The line plus one; 0 when empty.
    std::vector<Way> ways_;
    std::uint32_t clock_ = 0;
};

}  // namespace warpglass

#pragma once

#include <cstdint>
#include <vector>

namespace warpglass {

/// The tags of one SM's L1.
class L1Cache {
public:
    struct Way {
        static constexpr std::uint64_t no_line = ~std::uint64_t{0};

        std::uint64_t line = no_line;
        std::int16_t mshr = -1;  ///< Set while a miss has the way reserved.
        std::uint8_t valid = 0;  ///< Sectors, as is `requested`.
        std::uint8_t requested = 0;
        std::uint8_t owner = 0;  ///< The warp slot that brought it in.
        // A set's ways form a ring in the order of their use, in which the oldest follows the newest.
        std::uint8_t older = 0;
        std::uint8_t newer = 0;
    };

    /// The ways that one line may lie in.
    class Set {
    public:
        void prefetch() const;
        Way* find(std::uint64_t line) const;
        /// The least recently used way that no miss has reserved; null when all are.
        Way* victim() const;
        /// Gives the way to this line, with no valid sector.
        void fill(Way& way, std::uint64_t line) const;
        /// Unless a miss has the line reserved.
        void evict(std::uint64_t line) const;
        void touch(Way& way) const;

    private:
        friend L1Cache;
        Set(Way* ways, std::uint8_t* hints, std::size_t size) : ways_(ways), hints_(hints), size_(size) {}

        std::uint8_t& oldest() const { return hints_[size_]; }
        void make_oldest(Way& way) const;

        Way* ways_;
        std::uint8_t* hints_;
        std::size_t size_;
    };

    L1Cache(int bytes, int ways);

    Set set_of(std::uint64_t line);

private:
    void make_sets();

    std::size_t ways_per_set_;
    std::uint32_t sets_;
    // Both are made at the first access, since a small launch leaves most SMs unused.
    std::vector<Way> ways_;
    /// For each set, a byte of each way's line and then the place of the oldest. So a miss reads no way but its victim.
    std::vector<std::uint8_t> hints_;
};

}  // namespace warpglass

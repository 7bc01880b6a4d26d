#include "core/timing/l1_cache.h"

#include <algorithm>
#include <cstring>

#include "core/gpu/timing.h"
#include "core/support/bits.h"
#include "core/support/processor.h"

namespace warpglass {
namespace {

/// Fibonacci hashing: the top byte of this product depends on all of the line.
std::uint8_t hint_of(std::uint64_t line) { return static_cast<std::uint8_t>(line * 0x9E37'79B9'7F4A'7C15 >> 56); }

}  // namespace

L1Cache::L1Cache(int bytes, int ways) : ways_per_set_(ways), sets_(std::max(1, bytes / line_bytes / ways)) {}

WARPGLASS_OUT_OF_LINE void L1Cache::make_sets() {
    ways_.resize(sets_ * ways_per_set_);
    hints_.resize(sets_ * (ways_per_set_ + 1) + sizeof(std::uint64_t));  // `find` reads whole words
    for (std::size_t i = 0; i < ways_per_set_; ++i) {
        ways_[i].older = static_cast<std::uint8_t>((i + ways_per_set_ - 1) % ways_per_set_);
        ways_[i].newer = static_cast<std::uint8_t>((i + 1) % ways_per_set_);
    }
    for (std::size_t set = 1; set < sets_; ++set) std::copy_n(ways_.data(), ways_per_set_, &ways_[set * ways_per_set_]);
}

L1Cache::Set L1Cache::set_of(std::uint64_t line) {
    if (ways_.empty()) make_sets();
    // Fermi's hash, used for every GPU: address bits 13, 14, 15, 17 and 19 flip bits 7 to 11.
    const std::uint64_t flips = (line >> 6 & 7) | (line >> 7 & 8) | (line >> 8 & 16);
    const std::size_t set = static_cast<std::uint32_t>(line ^ flips) % sets_;
    return {&ways_[set * ways_per_set_], &hints_[set * (ways_per_set_ + 1)], ways_per_set_};
}

void L1Cache::Set::prefetch() const {
    warpglass::prefetch(hints_);
    warpglass::prefetch(ways_, size_ * sizeof(Way));
}

L1Cache::Way* L1Cache::Set::find(std::uint64_t line) const {
    // Eight hints at a time. A byte that borrows is a match, or lies above one.
    constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
    for (std::size_t first = 0; first < size_; first += sizeof each_byte) {
        std::uint64_t differences = 0;
        std::memcpy(&differences, hints_ + first, sizeof differences);
        differences ^= hint_of(line) * each_byte;
        for (const int bit : Bits((differences - each_byte) & ~differences & each_byte << 7)) {
            const std::size_t place = first + bit / 8;
            if (place < size_ && ways_[place].line == line) return &ways_[place];
        }
    }
    return nullptr;
}

L1Cache::Way* L1Cache::Set::victim() const {
    Way* way = &ways_[oldest()];
    while (way->mshr >= 0) {
        if (way->newer == oldest()) return nullptr;
        way = &ways_[way->newer];
    }
    return way;
}

void L1Cache::Set::fill(Way& way, std::uint64_t line) const {
    way = {.line = line, .older = way.older, .newer = way.newer};
    hints_[&way - ways_] = hint_of(line);
}

void L1Cache::Set::evict(std::uint64_t line) const {
    Way* way = find(line);
    if (way == nullptr || way->mshr >= 0) return;
    fill(*way, Way::no_line);
    make_oldest(*way);
}

void L1Cache::Set::touch(Way& way) const {
    make_oldest(way);
    oldest() = way.newer;
}

void L1Cache::Set::make_oldest(Way& way) const {
    const auto place = static_cast<std::uint8_t>(&way - ways_);
    const std::uint8_t follower = oldest();
    if (place == follower) return;
    ways_[way.older].newer = way.newer;
    ways_[way.newer].older = way.older;
    way.older = ways_[follower].older;
    way.newer = follower;
    ways_[way.older].newer = place;
    ways_[follower].older = place;
    oldest() = place;
}

}  // namespace warpglass

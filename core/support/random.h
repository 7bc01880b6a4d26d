#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace warpglass {

/// The SplitMix64 finalizer (Steele, Lea and Flood, 2014).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31);
}

/// The same numbers on every platform, which the standard distributions don't promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        skip(1);
        return scramble(state_);
    }

    /// Moves on as if `count` numbers had been drawn.
    void skip(std::uint64_t count) { state_ += count * 0x9E3779B97F4A7C15ULL; }

    /// From `least` to `most`, both included.
    int between(int least, int most) {
        const auto span = static_cast<std::uint64_t>(std::int64_t{most} - least + 1);
        return static_cast<int>(least + static_cast<std::int64_t>(((next() >> 32) * span) >> 32));
    }

    /// In [0, 1), and exact as a float.
    double fraction() { return static_cast<double>(next() >> 40) * 0x1p-24; }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[between(0, i)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace warpglass

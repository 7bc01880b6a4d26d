#pragma once

#include <cstdint>

#include "core/execution/vector.h"

namespace warpglass {

/// How the lanes of an access lie relative to the first that is on. An instruction mostly repeats its last pattern in
/// another place, so whatever follows from the pattern alone is worked out once.
class LanePattern {
public:
    /// The lanes that one vector instruction of the processor moves.
    static constexpr int octet = 8;

    /// How the lanes of each octet lie.
    enum class Layout : std::uint8_t { Dense, Uniform, Scattered };

    /// Becomes the pattern of these addresses, of which `first` is the first that is on. `bytes` never changes.
    void follow(const std::uint64_t* addresses, std::uint64_t first, LaneMask lanes, int bytes) {
        std::uint64_t differences = 0;
        for (int lane = 0; lane < warp_size; ++lane) {
            differences |= ((addresses[lane] - first) & is_on_[lane]) ^ offsets_[lane];
        }
        if (differences != 0 || lanes != lanes_) learn(addresses, first, lanes, bytes);
    }

    /// It changes whenever the pattern does.
    std::uint64_t number() const { return number_; }
    /// Those of lanes that are off are 0, so that loops need no mask. They wrap round below the first.
    const Row<std::uint64_t>& offsets() const { return offsets_; }
    std::uint64_t lowest() const { return lowest_; }
    std::uint64_t highest() const { return highest_; }
    /// Whether all lanes are aligned if the first is.
    bool is_aligned() const { return is_aligned_; }
    /// Whether it touches every sector between its lowest and its highest.
    bool is_gapless() const { return is_gapless_; }
    Layout layout() const { return layout_; }

    /// Notes where in our own memory an address register led.
    void note_place(std::uint64_t address, const std::uint8_t* place) {
        to_place_ = reinterpret_cast<std::uintptr_t>(place) - address;
    }
    bool knows_a_place() const { return to_place_ != 0; }
    /// Asks the processor for where this one leads, if it is into the same buffer.
    void prefetch_for(std::uint64_t address) const { prefetch_at(address + to_place_, 2 * cache_line_bytes); }

private:
    void learn(const std::uint64_t* addresses, std::uint64_t first, LaneMask lanes, int bytes);
    void survey(int bytes);

    alignas(64) Row<std::uint64_t> offsets_{};
    Row<std::uint64_t> is_on_{};  ///< All bits, or none.
    std::uint64_t number_ = 0;
    std::uint64_t lowest_ = 0;
    std::uint64_t highest_ = 0;
    std::uintptr_t to_place_ = 0;
    LaneMask lanes_ = 0;
    bool is_aligned_ = false;
    bool is_gapless_ = false;
    Layout layout_ = Layout::Scattered;
};

}  // namespace warpglass

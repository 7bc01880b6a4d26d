#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/support/bits.h"
#include "core/support/enum_array.h"

namespace warpglass {

enum class Reconvergence : std::uint8_t {
    Stack,        ///< Before Volta: a path runs until it rejoins.
    Independent,  ///< From Volta on: a path can yield to another.
    Count
};

inline constexpr auto reconvergence_names =
    spellings<Reconvergence>({{Reconvergence::Stack, "stack"}, {Reconvergence::Independent, "independent"}});

enum class Wait : std::uint8_t {
    None,
    Barrier,
    Lanes,    ///< For the other lanes that a `_sync` instruction names.
    Excused,  ///< Those lanes are at other instructions, or can't come, so it runs apart from them.
};

struct Path {
    int pc = 0;
    int rejoin = 0;
    LaneMask lanes = 0;
    Wait wait = Wait::None;

    bool is_blocked() const { return wait == Wait::Barrier || wait == Wait::Lanes; }
    bool operator==(const Path&) const = default;
};

/// The reconvergence stack. A lane is at the `pc` of the topmost entry that holds it, and the top entry runs.
/// An entry that shares lanes with one above it is a join: its other lanes have arrived and wait there.
class Paths {
public:
    void start(LaneMask lanes, int exit);

    bool empty() const { return entries_.empty(); }
    bool is_split() const { return entries_.size() > 1; }
    Path& top() { return entries_.back(); }
    const Path& top() const { return entries_.back(); }
    std::span<const Path> entries() const { return entries_; }
    LaneMask live() const;
    /// The lanes that stand at entry `index` itself.
    LaneMask standing_at(std::size_t index) const;

    void jump(int pc) {
        top().pc = pc;
        if (pc == top().rejoin) settle();
    }
    /// Sends each side its own way until `rejoin`. Sides use `pc` and `lanes`; the earliest code runs first.
    void split(std::span<Path> sides, int rejoin);
    void split_in_two(Path one, Path other, int rejoin) {
        if (one.pc < other.pc) std::swap(one, other);
        open_join(rejoin);
        add_side(one, rejoin);
        add_side(other, rejoin);
        settle();
    }
    void retire(LaneMask lanes);

    /// Lets other lanes run, even ones that wait at a join, except those in `idle`. False when there are none.
    bool yield(LaneMask idle);
    /// Joins the top path with any other that waits in the same way at the same instruction.
    bool merge_waiting();
    /// Changes every `from` to `to`. False when there was none.
    bool change_waits(Wait from, Wait to);
    void settle() {
        while (!empty() && !top().is_blocked() && top().pc == top().rejoin) entries_.pop_back();
    }

private:
    void open_join(int rejoin) {
        // Replacing an entry with the same join keeps loops from growing the stack.
        if (top().rejoin == rejoin) {
            entries_.pop_back();
        } else {
            top().pc = rejoin;
        }
    }
    void add_side(const Path& side, int rejoin) {
        if (side.pc != rejoin) entries_.push_back({side.pc, rejoin, side.lanes});
    }
    void merge_top_with(std::size_t other);

    std::vector<Path> entries_;
    int exit_ = 0;
};

}  // namespace warpglass

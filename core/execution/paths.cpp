#include "core/execution/paths.h"

#include <algorithm>

namespace warpglass {

void Paths::start(LaneMask lanes, int exit) {
    exit_ = exit;
    entries_.assign(1, {0, exit, lanes});
}

LaneMask Paths::live() const {
    LaneMask lanes = 0;
    for (const Path& path : entries_) lanes |= path.lanes;
    return lanes;
}

LaneMask Paths::standing_at(std::size_t index) const {
    LaneMask lanes = entries_[index].lanes;
    for (std::size_t above = index + 1; above < entries_.size(); ++above) lanes &= ~entries_[above].lanes;
    return lanes;
}

void Paths::split(std::span<Path> sides, int rejoin) {
    open_join(rejoin);
    std::ranges::sort(sides, std::greater<>(), &Path::pc);
    for (const Path& side : sides) add_side(side, rejoin);
    settle();
}

void Paths::retire(LaneMask lanes) {
    for (Path& path : entries_) path.lanes &= ~lanes;
    std::erase_if(entries_, [](const Path& path) { return path.lanes == 0; });
    settle();
}

bool Paths::yield(LaneMask idle) {
    // Paths that can run come first, from the bottom so that they take turns.
    for (std::size_t i = 0; i + 1 < entries_.size(); ++i) {
        const Path path = entries_[i];
        if (path.is_blocked() || standing_at(i) != path.lanes) continue;
        entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(i));
        entries_.push_back(path);
        settle();
        return true;
    }
    for (int i = count_of(entries_) - 2; i >= 0; --i) {
        const LaneMask arrived = standing_at(i) & ~idle;
        if (entries_[i].is_blocked() || arrived == 0) continue;
        entries_[i].lanes &= ~arrived;
        entries_.push_back({entries_[i].pc, entries_[i].rejoin, arrived});
        settle();
        return true;
    }
    return false;
}

void Paths::merge_top_with(std::size_t other) {
    Path merged{top().pc, exit_, top().lanes | entries_[other].lanes, top().wait};
    entries_.pop_back();
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(other));
    // The merged path belongs only to the joins that both of its parts were bound for.
    for (Path& join : entries_) {
        if ((join.lanes & merged.lanes) == merged.lanes) {
            merged.rejoin = join.pc;
        } else {
            join.lanes &= ~merged.lanes;
        }
    }
    std::erase_if(entries_, [](const Path& path) { return path.lanes == 0; });
    entries_.push_back(merged);
}

bool Paths::merge_waiting() {
    for (std::size_t i = 0; i + 1 < entries_.size(); ++i) {
        if (entries_[i].wait != top().wait || entries_[i].pc != top().pc) continue;
        merge_top_with(i);
        return true;
    }
    return false;
}

bool Paths::change_waits(Wait from, Wait to) {
    bool changed = false;
    for (Path& path : entries_) {
        if (path.wait != from) continue;
        path.wait = to;
        changed = true;
    }
    return changed;
}

}  // namespace warpglass

#include "core/execution/spin.h"

#include <algorithm>
#include <span>

#include "core/support/random.h"

namespace warpglass {
namespace {

std::uint64_t fingerprint(const Warp& warp, std::size_t local_bytes) {
    const Path& path = warp.paths.top();
    std::uint64_t hash = scramble(std::uint64_t{path.lanes} << 32 | static_cast<std::uint32_t>(path.pc));
    const auto mix = [&](std::uint64_t value) { hash = std::rotl(hash ^ value, 23) * 0x9E3779B97F4A7C15ULL; };
    for (const int lane : Bits(path.lanes)) {
        for (std::size_t i = lane; i < warp.narrow.size(); i += warp_size) mix(warp.narrow[i]);
        for (std::size_t i = lane; i < warp.wide.size(); i += warp_size) mix(warp.wide[i]);
        for (const std::uint8_t byte : std::span(warp.local).subspan(lane * local_bytes, local_bytes)) mix(byte);
    }
    return hash;
}

}  // namespace

bool repeats_itself(Warp& warp, const Grid& grid, bool ignores_memory) {
    SpinWatch& watch = warp.spin;
    const bool memory_changed = watch.version != grid.version;
    watch.version = grid.version;
    if (memory_changed) {
        watch.spinning = 0;
        watch.since_change = 0;
        if (!ignores_memory) return false;
    }
    const std::uint64_t now = fingerprint(warp, grid.kernel->local_bytes);
    const auto age = static_cast<std::size_t>(std::ranges::find(watch.recent, now) - watch.recent.begin());
    std::shift_right(watch.recent.begin(), watch.recent.end(), 1);
    watch.recent.front() = now;

    const bool is_exact = age < watch.since_change;
    watch.since_change = std::min(watch.since_change + 1, watch.recent.size());
    if (is_exact) {
        watch.spinning |= warp.paths.top().lanes;
        watch.pc = warp.paths.top().pc;
    }
    return is_exact || (ignores_memory && age < watch.recent.size());
}

bool is_stuck(const Warp& warp, const Grid& grid) {
    if (warp.status != WarpStatus::Running) return true;
    if (warp.spin.version != grid.version || warp.spin.spinning == 0) return false;
    if (grid.reconvergence == Reconvergence::Stack) return true;
    LaneMask able = warp.paths.live();
    for (const Path& path : warp.paths.entries()) {
        if (path.is_blocked()) able &= ~path.lanes;
    }
    return (able & ~warp.spin.spinning) == 0;
}

}  // namespace warpglass

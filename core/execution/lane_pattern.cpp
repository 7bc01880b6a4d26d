#include "core/execution/lane_pattern.h"

#include <algorithm>

#include "core/gpu/timing.h"

namespace warpglass {

WARPGLASS_OUT_OF_LINE void LanePattern::learn(const std::uint64_t* addresses, std::uint64_t first, LaneMask lanes,
                                              int bytes) {
    ++number_;
    if (lanes != lanes_) {
        lanes_ = lanes;
        for (int lane = 0; lane < warp_size; ++lane)
            is_on_[lane] = (lanes & lane_bits[lane]) != 0 ? ~std::uint64_t{0} : 0;
    }
    for (int lane = 0; lane < warp_size; ++lane) offsets_[lane] = (addresses[lane] - first) & is_on_[lane];
    call_tuned<&LanePattern::survey>(*this, bytes);
}

void LanePattern::survey(int bytes) {
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
    std::uint64_t any_bits = 0;
    for (const std::uint64_t offset : offsets_) {
        lowest = std::min(lowest, static_cast<std::int64_t>(offset));
        highest = std::max(highest, static_cast<std::int64_t>(offset));
        any_bits |= offset;
    }
    lowest_ = lowest;
    highest_ = highest;
    is_aligned_ = (any_bits & (bytes - 1)) == 0;

    std::uint64_t unlike_dense = 0;
    std::uint64_t unlike_uniform = 0;
    for (int start = 0; start < warp_size; start += octet) {
        for (int lane = 0; lane < octet; ++lane) {
            const std::uint64_t step = offsets_[start + lane] - offsets_[start];
            unlike_dense |= step ^ static_cast<std::uint64_t>(lane * bytes);
            unlike_uniform |= step;
        }
    }
    layout_ = Layout::Scattered;
    if (unlike_uniform == 0) layout_ = Layout::Uniform;
    if (unlike_dense == 0 && lanes_ == all_lanes) layout_ = Layout::Dense;

    // Only a pattern that fits on a line is asked for its gaps.
    is_gapless_ = highest_ - lowest_ < line_bytes;
    for (int lane = 1; lane < warp_size && is_gapless_; ++lane) {
        is_gapless_ = ((offsets_[lane] - offsets_[lane - 1]) & is_on_[lane]) <= sector_bytes;
    }
}

}  // namespace warpglass

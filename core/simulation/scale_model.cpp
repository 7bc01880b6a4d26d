#include "core/simulation/scale_model.h"

#include <algorithm>
#include <cmath>

#include "core/support/bits.h"

namespace warpglass {
namespace {

int at_least_one(double value) { return static_cast<int>(std::max(1.0, std::round(value))); }

}  // namespace

Gpu scale_model_of(Gpu gpu, int sms, double work_share, const Sharing& sharing) {
    Timing& timing = gpu.timing;
    if (sms == timing.sms) return gpu;
    const auto grown_by = [&](double distinct_share) { return std::min(1.0, work_share / distinct_share); };
    const double data_share = grown_by(sharing.distinct_share);
    const double slices = timing.l2_slices() * work_share;
    const double banks = timing.dram_channels * timing.dram_banks * data_share;
    timing.sms = sms;
    timing.dram_channels = at_least_one(timing.dram_channels * work_share);
    timing.l2_slices_per_channel = at_least_one(slices / timing.dram_channels);
    timing.dram_banks = at_least_one(banks / timing.dram_channels);
    timing.l2_bytes_per_cycle *= work_share;
    timing.l2_bytes = at_least_one(timing.l2_bytes * grown_by(sharing.distinct_line_share));
    timing.mem_gbps *= data_share;
    timing.dram_read_efficiency *= work_share / data_share;
    timing.l2_warm_share = 1 - sharing.distinct_read_share;
    timing.dram_write_efficiency *= grown_by(sharing.distinct_written_share) / data_share;
    return gpu;
}

std::vector<int> sample_blocks(Dim3 grid, std::int64_t count, std::int64_t run_length) {
    const std::int64_t blocks = grid.count();
    std::vector<int> ids;
    for (std::int64_t first = 0; first < count; first += run_length) {
        // The run stands for this stretch of the grid, and lies in the middle of it.
        const std::int64_t length = std::min(run_length, count - first);
        const std::int64_t begin = first * blocks / count;
        const std::int64_t spare = (first + length) * blocks / count - begin - length;
        std::int64_t start = begin + spare / 2;
        if (grid.dimensions() > 1) {
            // Even steps could keep to one column of the grid.
            const double turn = golden_turn(first / run_length) - 0.5;
            start += static_cast<std::int64_t>(turn * static_cast<double>(std::min<std::int64_t>(spare, grid.x)));
        }
        for (std::int64_t id = start; id < start + length; ++id) ids.push_back(static_cast<int>(id));
    }
    return ids;
}

}  // namespace warpglass

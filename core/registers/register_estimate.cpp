#include "core/registers/register_estimate.h"

#include <cmath>

#include "core/registers/eager_order.h"
#include "core/registers/frugal_order.h"
#include "core/registers/simplify.h"
#include "core/registers/unrolling.h"

namespace warpglass::registers {
namespace {

/// The most that is live at once, in 32-bit registers.
struct Peaks {
    double frugal = 0;
    double eager = 0;
};

/// Given the room, ptxas lets a register rest before it uses it again, and a longer block has more of them resting.
double resting_registers(const DataFlow& flow) {
    constexpr double per_step = 0.067;
    constexpr double most = 7.5;
    return std::min(per_step * count_of(flow.steps), most);
}

/// Even under pressure, ptxas reads a tile of shared memory some way ahead of a large tile of sums.
double room_to_read_ahead(const DataFlow& flow, double peak) {
    constexpr double per_word_loaded = 0.15;
    constexpr double most_per_live_word = 0.2;
    constexpr double without_sums = 15;  // about what addresses and counters take
    constexpr double most = 10;
    int words = 0;
    for (const Step& step : flow.steps) {
        if (step.kind == StepKind::NearLoad && step.writes.size() > 1) words += count_of(step.writes);
    }
    return std::min({per_word_loaded * words, most_per_live_word * std::max(peak - without_sums, 0.0), most});
}

Peaks peaks_of(const ptx::Kernel& kernel) {
    const ptx::ControlFlow control(kernel);
    ptx::LiveRanges ranges(kernel, control);
    const std::vector<Home> homes = find_homes(kernel, control, ranges);
    const std::vector<Block> blocks = blocks_of(kernel, control);
    const std::vector<LiveHolders> live = find_live_holders(blocks, kernel, ranges, homes);
    Peaks peaks;
    for (int index = 0; index < count_of(blocks); ++index) {
        const int trips = trips_unrolled(blocks[index], kernel, ranges, homes);
        const DataFlow flow = in_frugal_order(data_flow_of(blocks[index], trips, live[index], kernel, homes));
        const double peak = peak_of(flow);
        peaks.frugal = std::max(peaks.frugal, peak + room_to_read_ahead(flow, peak));
        peaks.eager = std::max(peaks.eager, eager_peak(flow) + resting_registers(flow));
    }
    return peaks;
}

/// The registers that hold `peak` live words. The overhead is the stack pointer, two that hardware reserves, and gaps.
int registers_for(double peak, double per_word, double overhead) {
    constexpr double most_regs = 255;
    return static_cast<int>(std::lround(std::min(overhead + per_word * peak, most_regs)));
}

}  // namespace

RegisterEstimate estimate_registers(const ptx::Kernel& kernel) {
    const Peaks peaks = peaks_of(as_hardware_sees_it(kernel.shallow ? *kernel.shallow : kernel));
    // Pressed for registers, ptxas packs them closely, and computes a few values twice.
    const int needed = registers_for(peaks.frugal, 0.98, 3.3);
    const int near_need = registers_for(needed, 1.05, 2.3);
    const int at_ease = registers_for(peaks.eager, 1.03, 5);
    return {.needed = needed, .near_need = near_need, .useful = std::max(needed, at_ease)};
}

}  // namespace warpglass::registers

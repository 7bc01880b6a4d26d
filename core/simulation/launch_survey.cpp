#include "core/simulation/launch_survey.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/driver/block_runner.h"
#include "core/driver/workload.h"
#include "core/timing/l2_cache.h"

namespace warpglass {
namespace {

constexpr int surveyed_blocks = 16;
constexpr std::int64_t most_surveyed_waves = 32;
/// About half a second.
constexpr std::int64_t survey_instructions = 15'000'000;

/// Counts what blocks would fetch through the L2. Data that has left it counts again.
class Footprint : public Listener {
public:
    Footprint(const Timing& timing, int l2_bytes) : timing_(with_l2_of(timing, l2_bytes)), l2_(timing_) {}

    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override {
        if (!is_counting || event.allocation == nullptr) return;
        Lines touched;
        coalesce(event.access, touched);
        for (const LineUse& use : std::span(touched.uses).first(touched.count)) {
            L2Cache::Way& way = l2_.look_up(use.line).way;
            lines += static_cast<int>((way.valid | way.dirty) == 0);
            sectors += sector_count(use.sectors & ~(way.valid | way.dirty));
            if (instruction.opcode != ptx::Opcode::Store) read_sectors += add_sectors(way.valid, use.sectors);
            if (writes_memory(instruction.opcode)) written_sectors += add_sectors(way.dirty, use.sectors);
            if (instruction.opcode != ptx::Opcode::Atom) continue;
            const std::int64_t first_block = atomic_lines_.try_emplace(use.line, context.warp.block->id).first->second;
            has_common_atomics |= first_block != context.warp.block->id;
        }
    }

    bool is_counting = true;
    std::int64_t lines = 0;
    std::int64_t sectors = 0;
    std::int64_t read_sectors = 0;
    std::int64_t written_sectors = 0;
    bool has_common_atomics = false;

private:
    static Timing with_l2_of(Timing timing, int bytes) {
        timing.l2_bytes = bytes;
        return timing;
    }

    /// Returns how many are new.
    static int add_sectors(std::uint8_t& known, std::uint8_t used) {
        const int fresh = sector_count(used & ~known);
        known |= used;
        return fresh;
    }

    Timing timing_;
    L2Cache l2_;
    std::unordered_map<std::uint64_t, std::int64_t> atomic_lines_;
};

/// Runs the sample's blocks from `first` up to `end`, each for about `most_instructions` at most.
void run_blocks(BlockRunner& runner, std::int64_t first, std::int64_t end, std::int64_t most_instructions,
                const std::function<bool()>& is_cancelled) {
    for (std::int64_t block = first; block < end; ++block) {
        if (is_cancelled && is_cancelled()) reject(problem(ProblemKind::Cancelled));
        runner.assign(block, block + 1);
        const std::int64_t limit = runner.instructions() + most_instructions;
        while (!runner.is_done() && runner.instructions() < limit) runner.advance();
        runner.abandon();
    }
}

}  // namespace

double golden_turn(std::int64_t step) { return std::fmod(static_cast<double>(step) * (std::numbers::phi - 1), 1.0); }

Plan with_sample(Plan plan, std::vector<int> ids) {
    LaunchPlan& launch = plan.launches.front();
    const Dim3 whole_grid = launch.grid;
    launch.grid = {count_of(ids)};
    launch.sample = {whole_grid, std::make_shared<const std::vector<int>>(std::move(ids))};
    return plan;
}

double instructions_per_block(const Plan& plan, const std::function<bool()>& is_cancelled) {
    const std::int64_t blocks = plan.launches.front().grid.count();
    const std::int64_t count = std::min<std::int64_t>(surveyed_blocks, blocks);
    std::vector<int> ids;
    for (std::int64_t i = 0; i < count; ++i) ids.push_back(static_cast<int>((2 * i + 1) * blocks / (2 * count)));
    Workload workload(with_sample(plan, ids));
    BlockRunner runner(workload.grid(0));
    run_blocks(runner, 0, count, survey_instructions / count, is_cancelled);
    return share(runner.instructions(), count);
}

Sharing survey_sharing(const Plan& plan, std::int64_t model_blocks, const std::function<bool()>& is_cancelled) {
    const LaunchPlan& launch = plan.launches.front();
    const std::int64_t wave = std::min(launch.grid.count(), std::int64_t{launch.block_limit} * plan.gpu.timing.sms);
    const std::int64_t waves = std::min(launch.grid.count() / wave, most_surveyed_waves);
    model_blocks = std::min(model_blocks, wave);
    std::vector<int> ids(waves * wave);
    std::iota(ids.begin(), ids.end(), static_cast<int>((launch.grid.count() - waves * wave) / 2));

    const Timing& timing = plan.gpu.timing;
    const int l2_bytes = timing.l2_bytes;
    Footprint of_chip(timing, l2_bytes);
    Footprint of_model(timing, static_cast<int>(l2_bytes * model_blocks / wave));
    Footprint in_larger_l2(timing, 2 * std::min(l2_bytes, std::numeric_limits<int>::max() / 2));
    const std::array<Listener*, 3> listeners{&of_chip, &of_model, &in_larger_l2};
    Workload workload(with_sample(plan, ids), listeners);
    BlockRunner runner(workload.grid(0));
    const auto distinct = [&](std::int64_t on_chip, std::int64_t in_model) {
        return in_model == 0 ? 1.0 : std::min(1.0, share(on_chip * model_blocks, in_model * wave));
    };
    double distinct_line_share = 1;
    double lines_per_wave = 0;
    for (std::int64_t first = 0; first < waves * wave; first += wave) {
        const bool was_l2_full = of_chip.sectors * sector_bytes >= l2_bytes;
        // As in the model, its blocks lie somewhere else in each wave, and seldom start at the edge of a line.
        const double turn = golden_turn(first / wave + 1);
        const std::int64_t begin = first + static_cast<std::int64_t>(turn * static_cast<double>(wave - model_blocks));
        const auto run = [&](std::int64_t from, std::int64_t end, bool is_in_model) {
            of_model.is_counting = is_in_model;
            run_blocks(runner, from, end, survey_instructions / wave, is_cancelled);
        };
        run(first, begin, false);
        run(begin, begin + model_blocks, true);
        run(begin + model_blocks, first + wave, false);
        // The model's L2 must hold what its blocks touch while the chip's fills.
        if (!was_l2_full) {
            distinct_line_share = distinct(of_chip.lines, of_model.lines);
            lines_per_wave = share(of_chip.lines, first / wave + 1);
        }
        if (runner.instructions() >= survey_instructions / 3) break;
    }
    return {.distinct_share = distinct(of_chip.sectors, of_model.sectors),
            .distinct_read_share = distinct(of_chip.read_sectors, of_model.read_sectors),
            .distinct_written_share = distinct(of_chip.written_sectors, of_model.written_sectors),
            .distinct_line_share = distinct_line_share,
            .waves_to_fill_l2 = static_cast<std::int64_t>(std::ceil(share(l2_bytes / line_bytes, lines_per_wave))),
            .nearly_fits_l2 = 3 * in_larger_l2.read_sectors < 2 * of_chip.read_sectors,
            .has_common_atomics = of_chip.has_common_atomics};
}

}  // namespace warpglass

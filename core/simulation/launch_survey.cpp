#include "core/simulation/launch_survey.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "core/driver/block_runner.h"
#include "core/driver/workload.h"
#include "core/execution/footprint.h"

namespace warpglass {
namespace {

constexpr int surveyed_blocks = 16;
constexpr std::int64_t most_surveyed_waves = 32;
/// About half a second.
constexpr std::int64_t survey_instructions = 15'000'000;

class Footprint : public Listener {
public:
    void access(const ptx::Instruction& instruction, const Context& context, const MemoryEvent& event) override {
        if (!is_counting || event.allocation == nullptr) return;
        Lines lines;
        coalesce(event.access, lines);
        for (const LineUse& use : std::span(lines.uses).first(lines.count)) {
            std::uint8_t& known = sectors_of_line_[use.line];
            sectors += sector_count(use.sectors & ~known);
            known |= use.sectors;
            if (instruction.opcode != ptx::Opcode::Atom) continue;
            const std::int64_t first_block = atomic_lines_.try_emplace(use.line, context.warp.block->id).first->second;
            has_common_atomics |= first_block != context.warp.block->id;
        }
    }

    bool is_counting = true;
    std::int64_t sectors = 0;
    bool has_common_atomics = false;

private:
    std::unordered_map<std::uint64_t, std::uint8_t> sectors_of_line_;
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

    Footprint of_chip;
    Footprint of_model;
    const std::array<Listener*, 2> listeners{&of_chip, &of_model};
    Workload workload(with_sample(plan, ids), listeners);
    BlockRunner runner(workload.grid(0));
    for (std::int64_t first = 0; first < waves * wave; first += wave) {
        of_model.is_counting = true;
        run_blocks(runner, first, first + model_blocks, survey_instructions / wave, is_cancelled);
        of_model.is_counting = false;
        run_blocks(runner, first + model_blocks, first + wave, survey_instructions / wave, is_cancelled);
        // What has left the L2 is no longer shared.
        const bool is_l2_full = of_chip.sectors * sector_bytes >= plan.gpu.timing.l2_bytes;
        if (is_l2_full || runner.instructions() >= survey_instructions / 3) break;
    }
    const double unshared_sectors = static_cast<double>(of_model.sectors) * share(wave, model_blocks);
    if (unshared_sectors == 0) return {};
    return {std::min(1.0, share(of_chip.sectors, unshared_sectors)), of_chip.has_common_atomics};
}

}  // namespace warpglass

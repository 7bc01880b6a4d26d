#include "core/simulation/estimate.h"

#include <algorithm>
#include <cmath>

#include "core/simulation/launch_survey.h"
#include "core/simulation/scale_model.h"
#include "core/simulation/simulate.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr int usual_sms = 4;
constexpr std::int64_t usual_least_waves = 2;
/// How far past the budget long blocks may go, before the model shrinks.
constexpr int most_overrun = 24;
/// Two runs, of one and two times some waves, take three times those.
constexpr int runs_worth = 3;

bool reads_other_blocks(const ptx::Instruction& instruction) {
    const bool is_global = instruction.space != ptx::Space::Shared && instruction.space != ptx::Space::Local;
    return is_global &&
           (instruction.mode == ptx::Mode::Cas || (instruction.opcode == ptx::Opcode::Load && instruction.is_volatile));
}

/// Estimates a plan with one launch.
class Estimator {
public:
    Estimator(const Plan& plan, const EstimateOptions& options)
        : plan_(plan), options_(options), launch_(plan.launches.front()), chip_sms_(plan.gpu.timing.sms) {}

    Estimate estimate() {
        block_cost_ = std::max(1.0, instructions_per_block(plan_, options_.is_cancelled));
        choose_model();
        const std::int64_t blocks = share_of_blocks(sms_);
        const std::int64_t wave = wave_blocks(sms_);
        const std::int64_t tail = blocks % wave;
        const auto affordable =
            static_cast<std::int64_t>(static_cast<double>(options_.budget) / cost_of(runs_worth * wave));
        const std::int64_t step = std::max(least_waves_, affordable) * wave;
        if (blocks <= runs_worth * step + 2 * tail) {
            result_ = time_sample(blocks);
        } else {
            extrapolate(tail + step, tail + 2 * step, blocks);
        }
        scale_up(blocks);
        return result_;
    }

private:
    std::int64_t share_of_blocks(int sms) const {
        return divide_up<std::int64_t>(launch_.grid.count() * sms, chip_sms_);
    }
    std::int64_t wave_blocks(int sms) const { return std::int64_t{launch_.block_limit} * sms; }
    double cost_of(std::int64_t blocks) const { return static_cast<double>(blocks) * block_cost_; }
    bool fits_budget(std::int64_t blocks, int times = 1) const {
        return cost_of(blocks) <= static_cast<double>(options_.budget * times);
    }
    bool is_affordable(int sms) const {
        return fits_budget(std::min(share_of_blocks(sms), runs_worth * usual_least_waves * wave_blocks(sms)),
                           most_overrun);
    }

    /// As many SMs as can run their whole share of the grid; else the usual few, for some of their waves.
    void choose_model() {
        sms_ = chip_sms_;
        while (sms_ > usual_sms && !fits_budget(share_of_blocks(sms_))) sms_ = std::max(usual_sms, sms_ / 2);
        while (sms_ > 1 && !is_affordable(sms_)) sms_ /= 2;
        if (sms_ < std::min(usual_sms, chip_sms_)) doubts_.push_back(Doubt::LongBlocks);

        Sharing sharing;
        if (sms_ < chip_sms_)
            sharing = survey_sharing(plan_, std::min(share_of_blocks(sms_), wave_blocks(sms_)), options_.is_cancelled);
        if (sharing.nearly_fits_l2) keep_whole_l2(sharing);
        // A queue at one address doesn't shrink with the chip.
        if (sharing.has_common_atomics && is_affordable(chip_sms_)) sms_ = chip_sms_;
        if (sharing.has_common_atomics && sms_ < chip_sms_) doubts_.push_back(Doubt::CommonAtomics);
        // Nothing is written back before the L2 is full. A kernel that takes long to fill it hardly depends on that.
        const std::int64_t blocks_to_fill = sharing.waves_to_fill_l2 * wave_blocks(sms_);
        if (blocks_to_fill < share_of_blocks(sms_) && fits_budget(runs_worth * blocks_to_fill, most_overrun / 4))
            least_waves_ = std::max(least_waves_, sharing.waves_to_fill_l2);
        model_ = scale_model_of(plan_.gpu, sms_, share(share_of_blocks(sms_), launch_.grid.count()), sharing);
    }

    /// Just which lines the L2 drops shows only in the whole chip, over a run of waves that turns it over a few times.
    void keep_whole_l2(const Sharing& sharing) {
        constexpr int turnovers = 3;
        const std::int64_t waves = turnovers * sharing.waves_to_fill_l2;
        if (!fits_budget(runs_worth * waves * wave_blocks(chip_sms_), most_overrun)) {
            doubts_.push_back(Doubt::NearlyFitsL2);
            return;
        }
        sms_ = chip_sms_;
        least_waves_ = std::max(usual_least_waves, waves);
        samples_one_run_ = true;
    }

    Estimate time_sample(std::int64_t blocks) const {
        const std::int64_t run_length = samples_one_run_ ? blocks : wave_blocks(sms_);
        Plan sample = with_sample(plan_, sample_blocks(launch_.grid, blocks, run_length));
        sample.gpu = model_;
        Observer observer;
        if (options_.is_cancelled) observer.should_continue = [&](Cycle) { return !options_.is_cancelled(); };
        const Run run = value_or_reject(simulate(std::make_shared<const Plan>(std::move(sample)), {}, observer));
        if (run.fault) throw KernelFault(*run.fault);
        const Summary summary = summarize(run);
        return {.cycles = static_cast<double>(run.cycles),
                .time_us = run.time_us,
                .energy_uj = run.energy_uj,
                .warp_instructions = static_cast<double>(run.activity.instructions),
                .achieved_occupancy = summary.achieved_occupancy,
                .warp_efficiency = summary.warp_efficiency,
                .timed_blocks = blocks};
    }

    /// Both samples start cold and end with the same tail, so their difference is the steady state.
    void extrapolate(std::int64_t fewer, std::int64_t more, std::int64_t all) {
        constexpr double most_disagreement = 0.1;
        const Estimate small = time_sample(fewer);
        result_ = time_sample(more);
        const double disagreement = share(small.warp_instructions, fewer) / share(result_.warp_instructions, more) - 1;
        if (std::abs(disagreement) > most_disagreement) doubts_.push_back(Doubt::UnevenBlocks);

        const double further_steps = share(all - more, more - fewer);
        for (const auto figure : {&Estimate::cycles, &Estimate::time_us, &Estimate::energy_uj}) {
            const double per_step = std::max(0.0, result_.*figure - small.*figure);
            result_.*figure += further_steps * per_step;
        }
        result_.warp_instructions *= share(all, more);
        result_.timed_blocks += fewer;
    }

    void scale_up(std::int64_t model_blocks) {
        result_.blocks = launch_.grid.count();
        result_.warp_instructions *= share(result_.blocks, model_blocks);
        result_.energy_uj *= share(chip_sms_, sms_);
        result_.model_sms = sms_;
        result_.doubts = doubts_;
        if (result_.timed_blocks == result_.blocks) return;
        if (plan_.scenario.policy != Policy::None) result_.doubts.push_back(Doubt::Policy);
        if (std::ranges::any_of(launch_.kernel->code, reads_other_blocks))
            result_.doubts.push_back(Doubt::BlocksSignal);
    }

    const Plan& plan_;
    const EstimateOptions& options_;
    const LaunchPlan& launch_;
    int chip_sms_;
    double block_cost_ = 1;
    int sms_ = 1;
    std::int64_t least_waves_ = usual_least_waves;  ///< In the smaller sample.
    bool samples_one_run_ = false;                  ///< Of neighbouring blocks, and not waves from all over the grid.
    Gpu model_;
    std::vector<Doubt> doubts_;
    Estimate result_;
};

Estimate estimate_launch(const Plan& whole, int index, const EstimateOptions& options) {
    Plan plan = whole;
    plan.launches = {whole.launches[index]};
    plan.scenario.launches = {whole.scenario.launches[index]};
    try {
        return Estimator(plan, options).estimate();
    } catch (KernelFault& stopped) {
        stopped.fault.launch = index;
        return {.fault = std::move(stopped.fault)};
    }
}

void append(Estimate& total, const Estimate& next) {
    const double weight = share(next.time_us, total.time_us + next.time_us);
    total.achieved_occupancy = std::lerp(total.achieved_occupancy, next.achieved_occupancy, weight);
    total.warp_efficiency = std::lerp(total.warp_efficiency, next.warp_efficiency, weight);
    total.fault = next.fault;
    total.cycles += next.cycles;
    total.time_us += next.time_us;
    total.energy_uj += next.energy_uj;
    total.warp_instructions += next.warp_instructions;
    total.model_sms = std::min(total.model_sms, next.model_sms);
    total.timed_blocks += next.timed_blocks;
    total.blocks += next.blocks;
    for (const Doubt doubt : next.doubts) {
        if (std::ranges::find(total.doubts, doubt) == total.doubts.end()) total.doubts.push_back(doubt);
    }
}

}  // namespace

Result<Estimate> estimate(const Plan& plan, const EstimateOptions& options) {
    return attempt_anything([&] {
        if (plan.obstacle) reject(*plan.obstacle);
        if (plan.scenario.has_stand_in()) reject(problem(ProblemKind::NotTimed));
        Estimate total = estimate_launch(plan, 0, options);
        if (plan.launches.size() > 1) total.doubts.push_back(Doubt::SeveralLaunches);
        for (int index = 1; index < count_of(plan.launches) && !total.fault; ++index) {
            append(total, estimate_launch(plan, index, options));
        }
        return total;
    });
}

}  // namespace warpglass

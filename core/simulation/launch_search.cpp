#include "core/simulation/launch_search.h"

#include <algorithm>
#include <limits>

#include "core/driver/untimed.h"
#include "core/simulation/argument_guess.h"

namespace warpglass {
namespace {

constexpr std::int64_t instructions_per_trial = 600'000;
constexpr std::int64_t most_buffer_bytes = 256 << 20;
constexpr std::int64_t most_source_threads = 1 << 20;
constexpr int most_trials = 120;
constexpr std::int64_t halo = 32;  // a whole line of floats, so that accesses stay aligned
constexpr int most_dynamic_smem = 32 << 10;

/// How big a problem a trial gets.
struct Scale {
    int flat_threads = 0;  ///< Of a kernel that indexes in one dimension.
    int side = 0;          ///< In threads, of a kernel with a 2-D block.
    int grid_side = 0;     ///< In blocks, of a kernel with a flat block in a 2-D grid.
    int size_argument = 0;
    bool is_one_block = false;
    bool is_from_source = false;
};

const std::vector<Scale> made_up_scales{
    {.flat_threads = 20480, .side = 128, .grid_side = 4},
    {.flat_threads = 1024, .side = 64, .grid_side = 2},
    {.flat_threads = 1024, .side = 32, .grid_side = 2, .size_argument = 32},
    {.size_argument = 4, .is_one_block = true},
};

enum class Verdict : std::uint8_t { Faults, Slow, Finishes };

struct Trial {
    Launch launch;
    Scale scale;
    Guess guess;
    Verdict verdict = Verdict::Faults;
    std::int64_t splits = 0;
};

struct Outcome {
    std::optional<Fault> fault;
    bool is_over = false;
    std::int64_t splits = 0;
    std::int64_t threads = 0;
};

/// Only the kernel's logic is on trial, so it gets a GPU on which anything launches and locks work.
Result<Outcome> try_out(const Launch& launch) {
    Scenario scenario{.overrides = {{"smem_per_sm", "256K"}, {"smem_per_block_optin", "256K"}},
                      .launches = {launch},
                      .reconvergence = Reconvergence::Independent};
    Launch& tried = scenario.launches.front();
    tried.regs = tried.own.regs = 32;
    tried.own.uncapped_regs.reset();
    return attempt([&] {
        const Plan plan = value_or_reject(make_plan(scenario));
        const UntimedRun run =
            value_or_reject(run_untimed(plan, {.most_instructions = instructions_per_trial, .threads = 1}));
        Outcome outcome{.splits = run.launches.front().split_branches,
                        .threads = plan.launches.front().names.at("threads")};
        outcome.is_over = !run.fault;
        if (run.fault && run.fault->kind != FaultKind::CycleLimit) outcome.fault = run.fault;
        return outcome;
    });
}

/// The nearest buffer need not be the one meant, so all of them grow when one doubling isn't enough.
bool grow_buffers(const Fault& fault, std::int64_t threads, Guess& guess) {
    if (guess.growth.empty()) return false;
    const std::int64_t most = std::ranges::max(guess.growth);
    const bool is_near = fault.parameter >= 0 && fault.offset < 2 * fault.extent && most < 4;
    if (is_near) {
        guess.growth[fault.parameter] *= 2;
    } else {
        std::ranges::fill(guess.growth, most * 4);
    }
    return most * 4 * threads * 4 * std::ssize(guess.growth) < most_buffer_bytes;
}

bool add_halo(const Fault& fault, Guess& guess) {
    const bool is_in_halo = fault.space == ptx::Space::Global && !fault.is_write && fault.offset >= -4 * halo;
    if (!is_in_halo || guess.halo > 0) return false;
    guess.halo = halo;
    return true;
}

class Search {
public:
    Search(const Launch& launch, const Decided& decided, std::optional<Dim3> source_grid,
           const std::function<bool()>& is_cancelled)
        : start_(launch),
          decided_(decided),
          is_cancelled_(is_cancelled),
          kernel_(value_or_reject(launch.program->kernel(launch.kernel, launch.build))),
          signature_(signature_of(*launch.program, *kernel_)),
          usage_(ptx::usage_of(*kernel_)) {
        if (source_grid && !decided.size && source_grid->count() <= most_source_threads / launch.block.count())
            source_threads_ = threads_of(*source_grid, launch.block);
    }

    Launch run() {
        for (const Dim3& block : blocks()) {
            const std::optional<Trial> best = best_with(block);
            if (best) return best->verdict == Verdict::Finishes ? with_liveliest_data(*best) : best->launch;
        }
        return *first_guess_;
    }

private:
    /// The first trial that finishes, else the last one that is only slow.
    std::optional<Trial> best_with(Dim3 block) {
        std::optional<Trial> slow;
        for (const Scale& scale : scales()) {
            for (const int largest_int : {99, 1}) {
                Trial trial = attempt_with(block, scale, {.size = scale.size_argument, .largest_int = largest_int});
                if (trial.verdict == Verdict::Finishes) return trial;
                if (trial.verdict == Verdict::Faults) continue;
                slow = std::move(trial);
                break;
            }
        }
        return slow;
    }

    std::vector<Scale> scales() const {
        std::vector<Scale> scales = made_up_scales;
        if (source_threads_) scales.insert(scales.begin(), {.is_from_source = true});
        return scales;
    }

    std::vector<Dim3> blocks() const {
        std::vector<Dim3> blocks{start_.block};
        if (decided_.block) return blocks;
        const std::vector<Dim3> flat{{128}, {32}, {64}, {512}, {1024}, {16}, {8}, {1}};
        const std::vector<Dim3> square{{8, 8}, {32, 8}, {32, 32}, {4, 4}, {2, 2}};
        for (const Dim3& block : start_.block.dimensions() == 1 ? flat : square) blocks.push_back(block);
        return blocks;
    }

    void size(Launch& launch, const Scale& scale) const {
        if (decided_.size) return;
        launch.grid = launch.threads = std::nullopt;
        launch.made_up.grid = !scale.is_from_source;
        if (scale.is_from_source) {
            launch.threads = source_threads_;
        } else if (usage_.block_dimensions == 0 || scale.is_one_block) {
            launch.grid = Dim3{};
        } else if (launch.block.dimensions() == 3) {
            launch.threads = Dim3{scale.side / 4, scale.side / 4, scale.side / 4};
        } else if (launch.block.dimensions() == 2) {
            launch.threads = Dim3{scale.side, scale.side};
        } else if (usage_.block_dimensions > 1) {
            launch.grid = Dim3{scale.grid_side, scale.grid_side};
        } else {
            launch.threads = Dim3{scale.flat_threads};
        }
    }

    bool grow_shared_memory(SharedSize& smem) const {
        if (decided_.dynamic_smem || !kernel_->uses_dynamic_smem || smem.bytes == most_dynamic_smem) return false;
        if (smem.per_thread == 4) {
            smem.per_thread = 8;
        } else {
            smem = {.bytes = std::clamp(smem.bytes * 2, 8 << 10, most_dynamic_smem)};
        }
        return true;
    }

    /// Enlarges whatever the fault ran off the end of. False when that can't be the cause.
    bool make_room(const Outcome& outcome, Launch& launch, Guess& guess) const {
        const Fault& fault = *outcome.fault;
        if (fault.kind != FaultKind::OutOfBounds) return false;
        if (fault.offset < 0) return add_halo(fault, guess);
        if (fault.space == ptx::Space::Shared) return grow_shared_memory(launch.dynamic_smem);
        return fault.space == ptx::Space::Global && grow_buffers(fault, outcome.threads, guess);
    }

    Launch shaped(Dim3 block, const Scale& scale) const {
        Launch launch = start_;
        launch.block = block;
        if (!decided_.block) launch.own.block = block;
        size(launch, scale);
        if (kernel_->uses_dynamic_smem && !decided_.dynamic_smem) {
            launch.dynamic_smem = {.per_thread = 4};
            launch.made_up.dynamic_smem = true;
        }
        return launch;
    }

    Trial attempt_with(Dim3 block, const Scale& scale, Guess guess) {
        Trial trial{shaped(block, scale), scale, guess};
        Launch& launch = trial.launch;
        guess.growth.assign(signature_.size(), 1);
        while (true) {
            write_arguments(launch, *kernel_, signature_, guess);
            launch.made_up.arguments = !launch.arguments.empty() || !launch.symbols.empty();
            if (!first_guess_) first_guess_ = launch;
            ++trials_;
            if (trials_ > most_trials || (is_cancelled_ && is_cancelled_())) return trial;
            const Result<Outcome> outcome = try_out(launch);
            if (!outcome) return trial;
            if (!outcome->fault) {
                trial.verdict = outcome->is_over ? Verdict::Finishes : Verdict::Slow;
                trial.splits = outcome->splits;
                return trial;
            }
            const bool has_more_room = make_room(*outcome, launch, guess);
            if (!has_more_room) return trial;
            launch.made_up.enlarged = true;
        }
    }

    /// Prefers data on which branches split, since that is what a person opens a kernel here to see.
    Launch with_liveliest_data(const Trial& plain) {
        Guess guess = plain.guess;
        guess.is_signed = true;
        for (const std::int64_t threshold : usage_.compared_with) {
            if (threshold > guess.largest_int && threshold < 10'000)
                guess.largest_int = static_cast<int>(2 * threshold);
        }
        const Trial spread = attempt_with(plain.launch.block, plain.scale, guess);
        const bool is_livelier = spread.verdict == Verdict::Finishes && spread.splits > 2 * plain.splits;
        return is_livelier ? spread.launch : plain.launch;
    }

    const Launch& start_;
    const Decided& decided_;
    const std::function<bool()>& is_cancelled_;
    std::shared_ptr<const ptx::Kernel> kernel_;
    std::vector<SignatureParameter> signature_;
    ptx::Usage usage_;
    std::optional<Dim3> source_threads_;
    std::optional<Launch> first_guess_;
    int trials_ = 0;
};

}  // namespace

std::optional<Dim3> threads_of(Dim3 grid, Dim3 block) {
    constexpr int largest = std::numeric_limits<int>::max();
    if (grid.x > largest / block.x || grid.y > largest / block.y || grid.z > largest / block.z) return std::nullopt;
    return Dim3{grid.x * block.x, grid.y * block.y, grid.z * block.z};
}

Launch search_launch(const Launch& start, const Decided& decided, std::optional<Dim3> source_grid,
                     const std::function<bool()>& is_cancelled) {
    return Search(start, decided, source_grid, is_cancelled).run();
}

}  // namespace warpglass

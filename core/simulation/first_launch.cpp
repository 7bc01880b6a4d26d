#include "core/simulation/first_launch.h"

#include <algorithm>

#include "core/scenario/source_scan.h"
#include "core/simulation/argument_guess.h"
#include "core/simulation/simulate.h"
#include "core/support/text.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr std::int64_t work_per_trial = 600'000;
constexpr std::int64_t most_buffer_bytes = 256 << 20;
constexpr int most_trials = 120;
constexpr std::int64_t halo = 32;  // a whole line of floats, so that accesses stay aligned
constexpr int most_dynamic_smem = 32 << 10;

/// Cooperative groups read all three axes to flatten them, which says nothing of the shape that the author meant.
int meant_dimensions(const std::vector<SourceFile>& sources, int read) {
    const auto mention = [&](std::string_view word) {
        return std::ranges::any_of(sources, [&](const SourceFile& file) { return contains(file.text, word); });
    };
    if (!mention("cooperative_groups") || mention("thread_index") || mention("threadIdx.z")) return read;
    return std::min(read, mention("threadIdx.y") ? 2 : 1);
}

Dim3 plausible_block(const Program& program, const ptx::Kernel& kernel) {
    const auto& sources = program.text().sources;
    const int dimensions = meant_dimensions(sources, ptx::usage_of(kernel).thread_dimensions);
    const std::string_view source = sources.empty() ? std::string_view() : sources.front().text;
    const auto size = constant_named_like(source, {"blocksize", "threads"});
    const auto side = constant_named_like(source, {"tile", "blockdim", "blockwidth"});
    const auto named = dimensions == 1 ? (size ? size : side) : (side ? side : size);
    Dim3 block{256};
    if (dimensions == 1 && named >= 16) block = {named.value_or(0)};
    if (dimensions == 2) block = named && *named <= 32 ? Dim3{*named, *named} : Dim3{16, 16};
    if (dimensions == 3) block = {8, 8, 4};
    return kernel.max_threads > 0 && block.count() > kernel.max_threads ? Dim3{std::min(kernel.max_threads, 1024)}
                                                                        : block;
}

enum class Verdict : std::uint8_t { Faults, Slow, Finishes };

struct Trial {
    Launch launch;
    Verdict verdict = Verdict::Faults;
    std::int64_t splits = 0;
};

class Search {
public:
    Search(const Launch& launch, const Decided& decided, const std::function<bool()>& is_cancelled)
        : start_(launch),
          decided_(decided),
          is_cancelled_(is_cancelled),
          kernel_(value_or_reject(launch.program->kernel(launch.kernel, launch.build))),
          signature_(signature_of(*launch.program, *kernel_)),
          usage_(ptx::usage_of(*kernel_)) {}

    Launch run() {
        const Trial first = attempt_with(start_.block, 0, {});
        std::optional<Trial> slow;
        for (const Dim3& block : blocks()) {
            for (int shrink = 0; shrink < 4; ++shrink) {
                for (const int largest_int : {99, 1}) {
                    const Guess guess{.size = std::array{0, 0, 32, 4}[shrink], .largest_int = largest_int};
                    const bool is_first = block == start_.block && shrink == 0 && largest_int == 99;
                    const Trial trial = is_first ? first : attempt_with(block, shrink, guess);
                    if (trial.verdict == Verdict::Finishes) return with_liveliest_data(trial, shrink, guess);
                    if (trial.verdict == Verdict::Faults) continue;
                    slow = trial;
                    break;
                }
            }
            if (slow) return slow->launch;
        }
        return first.launch;
    }

private:
    std::vector<Dim3> blocks() const {
        std::vector<Dim3> blocks{start_.block};
        if (decided_.block) return blocks;
        const std::vector<Dim3> flat{{128}, {32}, {64}, {512}, {1024}, {16}, {8}, {1}};
        const std::vector<Dim3> square{{8, 8}, {32, 8}, {32, 32}, {4, 4}, {2, 2}};
        for (const Dim3& block : start_.block.dimensions() == 1 ? flat : square) blocks.push_back(block);
        return blocks;
    }

    void size(Launch& launch, int shrink) const {
        if (decided_.size) return;
        const int dimensions = std::max(launch.block.dimensions(), usage_.block_dimensions);
        if (usage_.block_dimensions == 0 || shrink == 3) {
            launch.grid = Dim3{};
        } else if (dimensions == 1) {
            launch.threads = Dim3{std::array{20480, 1024, 1024}[shrink]};
        } else if (launch.block.dimensions() == 1) {
            launch.grid = shrink == 0 ? Dim3{4, 4} : Dim3{2, 2};
        } else {
            const int side = std::array{128, 64, 32}[shrink] / (launch.block.z > 1 ? 4 : 1);
            launch.threads = Dim3{side, side, launch.block.z > 1 ? side : 1};
        }
    }

    /// Enlarges whatever the fault ran off the end of. False when that can't be the cause.
    bool make_room(const Fault& fault, const Run& run, Launch& launch, Guess& guess) const {
        if (fault.kind != FaultKind::OutOfBounds) return false;
        if (fault.offset < 0) {
            const bool is_in_halo = fault.space == ptx::Space::Global && !fault.is_write && fault.offset >= -4 * halo;
            return is_in_halo && std::exchange(guess.halo, halo) == 0;
        }
        if (fault.space == ptx::Space::Shared) {
            SharedSize& smem = launch.dynamic_smem;
            if (decided_.dynamic_smem || !kernel_->uses_dynamic_smem || smem.bytes == most_dynamic_smem) return false;
            smem = smem.per_thread == 4 ? SharedSize{0, 8}
                                        : SharedSize{std::min(most_dynamic_smem, std::max(8192, smem.bytes * 2))};
            return true;
        }
        // The nearest buffer need not be the one meant, so all of them grow when one doubling isn't enough.
        if (fault.space != ptx::Space::Global || guess.growth.empty()) return false;
        const std::int64_t most = std::ranges::max(guess.growth);
        const bool is_near = fault.parameter >= 0 && fault.offset < 2 * fault.extent && most < 4;
        if (is_near) guess.growth[fault.parameter] *= 2;
        if (!is_near) std::ranges::fill(guess.growth, most * 4);
        return most * 4 * run.plan->launches.front().names.at("threads") * 4 * std::ssize(guess.growth) <
               most_buffer_bytes;
    }

    Trial attempt_with(Dim3 block, int shrink, Guess guess) {
        Trial trial{start_};
        Launch& launch = trial.launch;
        launch.block = block;
        if (!decided_.block) launch.own.block = block;
        size(launch, shrink);
        if (kernel_->uses_dynamic_smem && !decided_.dynamic_smem) launch.dynamic_smem = {0, 4};
        guess.growth.assign(signature_.size(), 1);
        while (true) {
            write_arguments(launch, *kernel_, signature_, guess);
            if (++trials_ > most_trials || (is_cancelled_ && is_cancelled_())) return trial;
            // Only the kernel's logic is on trial, so it gets a GPU on which anything launches and locks work.
            Scenario scenario{.overrides = {{"smem_per_sm", "256K"}, {"smem_per_block_optin", "256K"}},
                              .launches = {launch},
                              .reconvergence = Reconvergence::Independent};
            scenario.launches.front().regs = 32;
            const Result<Run> run = probe(scenario, work_per_trial);
            if (!run) return trial;
            if (run->fault && make_room(*run->fault, *run, launch, guess)) continue;
            if (!run->fault) trial.verdict = run->is_over ? Verdict::Finishes : Verdict::Slow;
            trial.splits = summarize(*run).split_branches;
            return trial;
        }
    }

    /// Prefers data on which branches split, since that is what a person opens a kernel here to see.
    Launch with_liveliest_data(const Trial& plain, int shrink, Guess guess) {
        guess.is_signed = true;
        for (const std::int64_t threshold : usage_.compared_with) {
            if (threshold > guess.largest_int && threshold < 10'000)
                guess.largest_int = static_cast<int>(2 * threshold);
        }
        const Trial spread = attempt_with(plain.launch.block, shrink, guess);
        return spread.verdict == Verdict::Finishes && spread.splits > 2 * plain.splits ? spread.launch : plain.launch;
    }

    const Launch& start_;
    const Decided& decided_;
    const std::function<bool()>& is_cancelled_;
    std::shared_ptr<const ptx::Kernel> kernel_;
    std::vector<SignatureParameter> signature_;
    ptx::Usage usage_;
    int trials_ = 0;
};

}  // namespace

Launch bare_launch(std::shared_ptr<const Program> program, const std::string& kernel, Build build) {
    auto decoded = program->kernel(kernel, Build::Optimized);
    if (!decoded) decoded = program->kernel(kernel, build);
    const auto code = value_or_reject(std::move(decoded));
    const auto measured = program->text().measured_regs.find(kernel);
    const bool is_measured = measured != program->text().measured_regs.end();

    Launch launch{.kernel = kernel, .build = build};
    launch.own = {plausible_block(*program, *code), is_measured ? measured->second : code->estimated_regs,
                  is_measured ? RegsOrigin::Measured : RegsOrigin::Estimated};
    launch.block = launch.own.block;
    launch.regs = launch.own.regs;
    launch.program = std::move(program);
    return launch;
}

Launch make_up_arguments(const Launch& launch, const Decided& decided, const std::function<bool()>& is_cancelled) {
    return Search(launch, decided, is_cancelled).run();
}

}  // namespace warpglass

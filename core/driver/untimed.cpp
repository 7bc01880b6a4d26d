#include "core/driver/untimed.h"

#include <utility>

#include "core/driver/block_runner.h"
#include "core/driver/parallel.h"
#include "core/driver/parallel_blocks.h"
#include "core/driver/workload.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

/// About 3 ms. A launch that ends sooner isn't worth the threads.
constexpr std::int64_t instructions_per_slice = 100'000;

class UntimedDriver {
public:
    UntimedDriver(Grid grid, const UntimedOptions& options)
        : options_(options), threads_(options.threads > 0 ? options.threads : core_count()), runner_(std::move(grid)) {
        runner_.assign(0, runner_.grid().blocks.count());
        may_go_parallel_ = threads_ > 1 && !options.most_instructions && may_run_in_parallel(runner_.grid());
    }

    UntimedLaunch run() {
        try {
            run_to_end();
        } catch (KernelFault& stopped) {
            stopped.fault.launch = runner_.grid().launch;
            result_.fault = std::move(stopped.fault);
        }
        result_.instructions += runner_.instructions();
        result_.split_branches += runner_.split_branches();
        result_.output.insert(0, runner_.grid().output);
        if (result_.output.size() > limits::output_bytes) result_.output.resize(limits::output_bytes);
        return std::move(result_);
    }

private:
    void run_to_end() {
        std::int64_t slice_end = instructions_per_slice;
        while (!runner_.is_done() && !result_.is_cancelled) {
            check_limit();
            runner_.advance();
            if (runner_.instructions() >= slice_end) {
                slice_end = runner_.instructions() + instructions_per_slice;
                result_.is_cancelled = options_.should_continue && !options_.should_continue(runner_.ended_blocks());
            }
            const bool is_long = runner_.instructions() >= instructions_per_slice;
            if (may_go_parallel_ && is_long && runner_.is_between_blocks()) run_rest_in_parallel();
        }
    }

    void check_limit() const {
        if (!options_.most_instructions || runner_.instructions() < *options_.most_instructions) return;
        Fault fault = runner_.blame(FaultKind::CycleLimit);
        fault.extent = runner_.instructions();
        throw KernelFault(std::move(fault));
    }

    /// If that fails, the runner goes on from where it is.
    void run_rest_in_parallel() {
        may_go_parallel_ = false;
        const std::int64_t blocks = runner_.grid().blocks.count();
        if (blocks - runner_.next_block() < 2 || result_.is_cancelled) return;
        std::optional<UntimedLaunch> rest =
            run_blocks_in_parallel(runner_.grid(), runner_.next_block(), threads_, options_);
        if (!rest) return;
        result_ = std::move(*rest);
        runner_.assign(blocks, blocks);
    }

    const UntimedOptions& options_;
    int threads_;
    BlockRunner runner_;
    bool may_go_parallel_ = false;
    UntimedLaunch result_;
};

UntimedRun run_workload(const Plan& plan, const UntimedOptions& options, std::span<Listener* const> listeners) {
    if (plan.obstacle) reject(*plan.obstacle);
    Workload workload(plan, listeners);
    UntimedRun run{.launches = std::vector<UntimedLaunch>(plan.launches.size())};
    for (int index = 0; index < count_of(plan.launches) && !run.fault; ++index) {
        run.launches[index] = run_grid(workload.grid(index), options);
        if (run.launches[index].is_cancelled) reject(problem(ProblemKind::Cancelled));
        run.fault = run.launches[index].fault;
    }
    for (int index = 0; index < count_of(plan.launches); ++index) {
        for (const PlannedBuffer& buffer : plan.launches[index].arguments.buffers) {
            run.launches[index].buffers.push_back(workload.take_bytes(buffer));
        }
    }
    return run;
}

}  // namespace

UntimedLaunch run_grid(Grid grid, const UntimedOptions& options) {
    return UntimedDriver(std::move(grid), options).run();
}

Result<UntimedRun> run_untimed(const Plan& plan, const UntimedOptions& options, std::span<Listener* const> listeners) {
    return attempt_anything([&] { return run_workload(plan, options, listeners); });
}

}  // namespace warpglass

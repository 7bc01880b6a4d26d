#include "core/simulation/first_launch.h"

#include <algorithm>

#include "core/gpu/catalog.h"
#include "core/ptx/usage.h"
#include "core/registers/register_estimate.h"
#include "core/simulation/launch_search.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int most_threads = 1024;
constexpr int regs_step = 8;  // registers are handed to a thread eight at a time
constexpr int fewest_regs = 16;

/// The first constant whose name holds one of these lower-case words.
std::optional<int> constant_named_like(const Outline& outline, std::initializer_list<std::string_view> words) {
    for (const NamedConstant& constant : outline.constants) {
        const std::string name = folded(constant.name);
        if (std::ranges::any_of(words, [&](std::string_view word) { return contains(name, word); }))
            return constant.value;
    }
    return std::nullopt;
}

Dim3 block_with_dimensions(const Outline& outline, int dimensions) {
    const auto size = constant_named_like(outline, {"blocksize", "threads"});
    const auto side = constant_named_like(outline, {"tile", "blockdim", "blockwidth"});
    if (dimensions == 1) {
        const int named = size.value_or(side.value_or(0));
        return {named >= 16 ? named : 256};
    }
    if (dimensions == 2) {
        const int named = side.value_or(size.value_or(16));
        return named <= 32 ? Dim3{named, named} : Dim3{16, 16};
    }
    return {.x = 8, .y = 8, .z = 4};
}

Dim3 plausible_block(const Outline& outline, const ptx::Kernel& kernel) {
    const int dimensions = std::min(outline.thread_axes, ptx::usage_of(kernel).thread_dimensions);
    const Dim3 block = block_with_dimensions(outline, dimensions);
    if (kernel.max_threads > 0 && block.count() > kernel.max_threads)
        return {std::min(kernel.max_threads, most_threads)};
    return block;
}

SourceLaunch source_launch(const Launch& launch) {
    const DeclaredKernel* declared = launch.program->declared(launch.kernel);
    return declared == nullptr ? SourceLaunch{} : declared->launch;
}

Architecture architecture_of(int sm) { return find_gpu(fmt::format("sm_{}", sm)).value_or(*find_gpu("sm_80")).arch; }

/// The most registers that `__maxnreg__` or `__launch_bounds__` leave a thread.
std::optional<int> register_cap(const ptx::Kernel& kernel, int sm) {
    if (kernel.max_regs > 0) return std::max(kernel.max_regs, fewest_regs);
    if (kernel.max_threads == 0) return std::nullopt;
    const Architecture arch = architecture_of(sm);
    const std::int64_t block = round_up(std::int64_t{kernel.max_threads}, std::int64_t{warp_size});
    std::int64_t threads = block * std::max(kernel.min_blocks, 1);
    if (threads > arch.max_threads_per_sm) threads = block;  // ptxas ignores a count of blocks that no SM holds
    return std::max(static_cast<int>(arch.regs_per_sm / threads / regs_step * regs_step), fewest_regs);
}

/// The most registers at which an SM holds as many warps as it does at `regs`.
int top_of_occupancy_step(const Architecture& arch, int regs) {
    const int per_lane = arch.regs_per_sm / arch.schedulers / warp_size;
    const int warps_that_fit = per_lane / round_up(std::max(regs, fewest_regs), regs_step);
    const int warps = std::clamp(warps_that_fit, 1, arch.warp_slots() / arch.schedulers);
    return per_lane / warps / regs_step * regs_step;
}

OwnFigures own_registers(const ProgramText& text, const ptx::Kernel& kernel) {
    if (const auto measured = text.measured_regs.find(kernel.name); measured != text.measured_regs.end()) {
        OwnFigures own{.regs = measured->second, .regs_origin = RegsOrigin::Measured};
        if (text.uncapped_regs.contains(kernel.name)) own.uncapped_regs = text.uncapped_regs.at(kernel.name);
        return own;
    }
    const registers::RegisterEstimate estimate = registers::estimate_registers(kernel);
    const std::optional<int> cap = register_cap(kernel, text.sm);
    if (cap && *cap < estimate.needed) return {.regs = *cap, .uncapped_regs = estimate.needed};
    // A kernel that names its registers or its blocks has chosen its occupancy, and ptxas uses all that this leaves.
    if (cap && (kernel.max_regs > 0 || kernel.min_blocks > 0)) return {.regs = estimate.likely(*cap)};
    const Architecture arch = architecture_of(text.sm);
    const int at_full_occupancy = top_of_occupancy_step(arch, fewest_regs);
    const int free_regs =
        std::clamp(estimate.near_need, at_full_occupancy, top_of_occupancy_step(arch, estimate.needed));
    return {.regs = estimate.likely(std::min(free_regs, cap.value_or(free_regs)))};
}

}  // namespace

Launch bare_launch(std::shared_ptr<const Program> program, const std::string& kernel, Build build) {
    auto decoded = program->kernel(kernel, Build::Optimized);
    if (!decoded) decoded = program->kernel(kernel, build);
    const auto code = value_or_reject(std::move(decoded));

    Launch launch{.program = std::move(program), .kernel = kernel, .build = build};
    const ProgramText& text = launch.program->text();
    const SourceLaunch source = source_launch(launch);
    launch.own = own_registers(text, *code);
    launch.own.block = source.block.value_or(plausible_block(text.outline, *code));
    launch.block = launch.own.block;
    launch.regs = launch.own.regs;
    launch.made_up.block = !source.block;
    return launch;
}

Launch make_up_arguments(const Launch& launch, const Decided& decided, const std::function<bool()>& is_cancelled) {
    // The source's grid and shared memory were chosen for its block.
    SourceLaunch source = source_launch(launch);
    if (source.block != launch.block) source = {};

    Launch start = launch;
    Decided known = decided;
    known.block |= source.block.has_value();
    if (!decided.dynamic_smem && source.dynamic_smem) {
        start.dynamic_smem = {*source.dynamic_smem};
        known.dynamic_smem = true;
    }
    start.made_up = {.block = !known.block};
    if (!decided.arguments) return search_launch(start, known, source.grid, is_cancelled);

    if (!decided.size) {
        start.grid = Dim3{};
        start.made_up.grid = source.grid != start.grid;
    }
    return start;
}

Launch without_source_shape(Launch launch) {
    const SourceLaunch source = source_launch(launch);
    if (source.grid && source.block && launch.threads && launch.threads == threads_of(*source.grid, *source.block)) {
        launch.threads.reset();
        launch.made_up.grid = true;
    }
    if (source.dynamic_smem && launch.dynamic_smem == SharedSize{*source.dynamic_smem}) launch.dynamic_smem = {};
    return launch;
}

}  // namespace warpglass

#include "app/gui/model/relaunch.h"

#include <algorithm>

#include "app/common/kernel_names.h"
#include "core/simulation/first_launch.h"

namespace warpglass {
namespace {

std::string kernel_after_edit(const Program& program, const std::string& before) {
    const std::vector<std::string> names = value_or_reject(program.kernel_names());
    auto kept = std::ranges::find(names, before);
    if (kept == names.end()) kept = std::ranges::find(names, short_name(before), short_name);
    return kept == names.end() ? leading_kernel(program, names) : *kept;
}

bool has_same_parameters(const Launch& before, const Launch& after) {
    const auto kernel = value_or_reject(after.program->kernel(after.kernel, after.build));
    return after.kernel == before.kernel && kernel->parameters.size() == before.arguments.size();
}

void take_registers(const Launch& fresh, Launch& launch) {
    if (launch.own.regs_origin == RegsOrigin::Imported) return;
    if (launch.regs == launch.own.regs) launch.regs = fresh.regs;
    launch.own.regs = fresh.own.regs;
    launch.own.regs_origin = fresh.own.regs_origin;
    launch.own.uncapped_regs = fresh.own.uncapped_regs;
}

/// A shape that the user left as the old source had it follows the new source, and so does a guessed one.
void take_shape(const Launch& old_source, const Launch& fresh, Launch& launch) {
    if (launch.made_up.block || (launch.block == old_source.block && fresh.block != old_source.block)) {
        launch.block = fresh.block;
        launch.own.block = fresh.own.block;
        launch.made_up.block = fresh.made_up.block;
    }
    const auto size_of = [](const Launch& each) { return std::pair(each.grid, each.threads); };
    if (launch.made_up.grid || (size_of(launch) == size_of(old_source) && size_of(fresh) != size_of(old_source))) {
        launch.grid = fresh.grid;
        launch.threads = fresh.threads;
        launch.made_up.grid = fresh.made_up.grid;
    }
    if (launch.made_up.dynamic_smem || launch.dynamic_smem == old_source.dynamic_smem) {
        launch.dynamic_smem = fresh.dynamic_smem;
        launch.made_up.dynamic_smem = fresh.made_up.dynamic_smem;
    }
}

void keep_given_arguments(const Launch& before, Launch& guessed) {
    guessed.made_up.given_arguments = before.made_up.given_arguments;
    for (const int index : before.made_up.given_arguments) {
        if (index < count_of(guessed.arguments)) guessed.arguments[index] = before.arguments[index];
    }
    for (const auto& [name, fill] : before.symbols) {
        const auto kernel = value_or_reject(guessed.program->kernel(guessed.kernel, guessed.build));
        if (std::ranges::count(kernel->symbols, name, &ptx::Symbol::name) > 0) guessed.symbols[name] = fill;
    }
}

/// Explore turns a pinned grid into the same number of threads, which is no choice of a size.
bool has_same_size(const Launch& before, const Launch& after) {
    if (before.grid == after.grid && before.threads == after.threads) return true;
    if (!before.grid || after.grid || !after.threads) return false;
    return before.grid->count() * before.block.count() == after.threads->count();
}

}  // namespace

Launch first_launch_of(const std::shared_ptr<const Program>& program, const std::string& kernel, Build build,
                       const std::function<bool()>& is_cancelled) {
    return make_up_arguments(bare_launch(program, kernel, build), {}, is_cancelled);
}

Launch launch_after_edit(const std::shared_ptr<const Program>& program, const Launch& before,
                         const std::function<bool()>& is_cancelled) {
    const Launch fresh = bare_launch(program, kernel_after_edit(*program, before.kernel), before.build);
    const bool keeps_arguments = !before.made_up.arguments && has_same_parameters(before, fresh);
    const Result<Launch> old_source = attempt([&] { return bare_launch(before.program, before.kernel, before.build); });

    Launch launch = before.made_up.arguments ? without_source_shape(before) : before;
    const bool has_own_size = !launch.made_up.grid;
    launch.program = program;
    launch.kernel = fresh.kernel;
    take_registers(fresh, launch);
    take_shape(old_source.value_or(fresh), fresh, launch);
    const bool wants_smem = value_or_reject(program->kernel(launch.kernel, launch.build))->uses_dynamic_smem;
    const Decided decided{.block = !launch.made_up.block && !before.made_up.block,
                          .size = !launch.made_up.grid && has_own_size,
                          .dynamic_smem = !wants_smem || launch.dynamic_smem != SharedSize{}};
    if (keeps_arguments && decided.block && decided.size && decided.dynamic_smem) return launch;

    Launch guessed = make_up_arguments(launch, decided, is_cancelled);
    if (keeps_arguments) {
        guessed.arguments = before.arguments;
        guessed.symbols = before.symbols;
        guessed.made_up.arguments = false;
        guessed.made_up.enlarged = before.made_up.enlarged;
    } else if (has_same_parameters(before, fresh)) {
        keep_given_arguments(before, guessed);
    } else {
        guessed.made_up.given_arguments.clear();
    }
    return guessed;
}

bool names_a_buffer(const Launch& launch) {
    const auto is_reference = [](const std::string& text) { return text.find('@') != std::string::npos; };
    return std::ranges::any_of(launch.arguments, is_reference) ||
           std::ranges::any_of(launch.symbols, [&](const auto& entry) { return is_reference(entry.second); });
}

void drop_unused_buffers(Scenario& scenario) {
    if (scenario.launches.size() == 1 && !names_a_buffer(scenario.launches.front())) scenario.buffers.clear();
}

void credit_user_with_changes(const Launch& before, Launch& after) {
    if (after.program != before.program || after.kernel != before.kernel || after.made_up != before.made_up) return;
    MadeUp& made_up = after.made_up;
    if (made_up.block && after.block != before.block) {
        made_up.block = false;
        // Else "Back to the kernel's figures" would bring the guess back with no label.
        if (after.block.dimensions() == after.own.block.dimensions()) after.own.block = after.block;
    }
    if (!has_same_size(before, after)) made_up.grid = false;
    if (after.dynamic_smem != before.dynamic_smem) made_up.dynamic_smem = false;
    if (!made_up.arguments || after.arguments == before.arguments) return;
    for (int index = 0; index < count_of(after.arguments); ++index) {
        const bool is_new = index >= count_of(before.arguments) || after.arguments[index] != before.arguments[index];
        if (is_new) made_up.given_arguments.insert(index);
    }
    if (made_up.given_arguments.size() < after.arguments.size()) return;
    made_up.arguments = false;
    made_up.given_arguments.clear();
}

}  // namespace warpglass

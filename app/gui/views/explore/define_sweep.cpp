#include "app/gui/views/explore/define_sweep.h"

#include <set>

#include "app/toolchain/compile.h"
#include "core/simulation/first_launch.h"

namespace warpglass {
namespace {

std::set<int> values_around(int value) {
    constexpr int largest = 1 << 28;
    std::set<int> values{value};
    if (value < 1 || value > largest) return values;
    values.insert({std::max(1, value / 4), std::max(1, value / 2), value * 2, value * 4});
    return values;
}

Dim3 following(Dim3 block, int old_value, int value) {
    // Every flat block has sides of 1, and they mean nothing.
    if (old_value == 1) return block;
    for (int* side : {&block.x, &block.y, &block.z}) {
        if (*side == old_value) *side = value;
    }
    return block;
}

CompileRequest request_for(const Program& program, const Architecture& arch, const std::string& name, int value) {
    const std::vector<SourceFile>& sources = program.text().sources;
    return {.source = with_define(sources.front(), name, std::to_string(value)),
            .headers = {sources.begin() + 1, sources.end()},
            .sm = arch.major > 0 ? arch.sm_number() : CompileRequest{}.sm};
}

}  // namespace

DefineSweep sweep_over_define(const Scenario& scenario, int index, const Define& define,
                              const std::function<bool()>& is_cancelled) {
    const Plan plan = value_or_reject(make_plan(scenario));
    const Launch& original = scenario.launches[index];
    DefineSweep sweep;
    std::optional<Problem> last_error;
    for (const int value : values_around(define.value)) {
        const Compiled compiled =
            compile(request_for(*original.program, plan.gpu.arch, define.name, value), is_cancelled);
        const Result<Launch> bare =
            attempt([&] { return bare_launch(value_or_reject(compiled.program), original.kernel, original.build); });
        if (is_cancelled()) reject(problem(ProblemKind::Cancelled));
        if (!bare) {
            sweep.uncompiled_values.push_back(value);
            last_error = bare.error();
            continue;
        }
        Scenario varied = scenario;
        Launch& launch = varied.launches[index];
        launch.program = bare->program;
        launch.own = bare->own;
        launch.regs = bare->regs;
        launch.smem_what_if.reset();
        launch.block = following(original.block, define.value, value);
        if (launch.block != original.block) {
            // The same problem, or the times could not be compared.
            sweep.moves_block = true;
            launch.threads = plan.launches[index].problem_size;
            launch.grid.reset();
        }
        sweep.points.push_back(sweep_point(std::move(varied), index));
        sweep.points.back().define = define.name + '=' + std::to_string(value);
    }
    if (sweep.points.empty()) reject(*last_error);
    return sweep;
}

}  // namespace warpglass

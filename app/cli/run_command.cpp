#include <algorithm>
#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/scenario_file.h"
#include "app/common/values.h"
#include "core/execution/floats.h"
#include "core/simulation/simulate.h"
#include "core/support/limits.h"
#include "core/trace/queries.h"

namespace warpglass::cli {
namespace {

/// The first launch's buffers that `--dump` asks for, by their place in that launch's list.
std::vector<std::size_t> buffers_to_dump(const Options& options, const Plan& plan) {
    const std::vector<PlannedBuffer>& buffers = plan.launches.front().arguments.buffers;
    std::vector<std::size_t> chosen;
    for (const std::string& text : options.all("--dump")) {
        const auto parameter = value_or_reject(parse_integer("--dump", text, 0, 1 << 20));
        const auto buffer = std::ranges::find(buffers, parameter, &PlannedBuffer::parameter);
        if (buffer == buffers.end()) reject(problem(ProblemKind::NotABuffer, parameter));
        chosen.push_back(buffer - buffers.begin());
    }
    return chosen;
}

/// JSON has no NaN or infinity, so those are strings.
Json element_json(std::uint64_t bits, ptx::Type type) {
    if (!is_float(type)) return is_signed(type) ? Json(static_cast<std::int64_t>(bits)) : Json(bits);
    const double value = type == ptx::Type::F32 ? from_bits<float>(bits) : from_bits<double>(bits);
    return std::isfinite(value) ? Json(value) : Json(value_text(bits, type));
}

std::vector<LineSummary> lines_in_order(const Run& run) {
    std::vector<LineSummary> lines;
    for (int launch = 0; launch < count_of(run.launches); ++launch) {
        std::vector<LineSummary> own = summarize_lines(run, launch);
        std::ranges::sort(own, {}, [](const LineSummary& line) { return std::tie(line.place.file, line.place.line); });
        lines.insert(lines.end(), own.begin(), own.end());
    }
    return lines;
}

std::string_view diagnosis_of(const Epoch& epoch, Policy policy) {
    return policy == Policy::Dyncta ? dyncta_rule_names[epoch.rule] : diagnosis_names[epoch.diagnosis];
}

Json launches_json(const Run& run) {
    Json list = Json::array();
    for (std::size_t i = 0; i < run.launches.size(); ++i) {
        const Launch& launch = run.plan->scenario.launches[i];
        const LaunchPlan& planned = run.plan->launches[i];
        const auto cycle = [](Cycle at) { return at == never ? Json(nullptr) : Json(at); };
        list.push_back(
            {{"kernel", demangled(launch.kernel)},
             {"grid", shape_text(planned.grid)},
             {"block", shape_text(launch.block)},
             {"regs", launch.regs},
             {"regs_from", launch.regs == launch.own.regs ? regs_origin_names[launch.own.regs_origin] : "given"},
             {"smem", planned.demand.static_smem},
             {"dyn_smem", planned.demand.all_dynamic_smem()},
             {"blocks_per_sm", planned.block_limit},
             {"args", launch.arguments},
             {"stream", launch.stream},
             {"start_cycle", cycle(run.launches[i].start)},
             {"end_cycle", cycle(run.launches[i].end)}});
    }
    return list;
}

std::string output_of(const Run& run) {
    std::string output;
    for (const LaunchRecord& launch : run.launches) output += launch.output;
    return output;
}

Json run_json(const Run& run, const std::vector<std::size_t>& dumps) {
    const Summary summary = summarize(run);
    Json json{{"gpu", run.plan->gpu.id},
              {"launches", launches_json(run)},
              {"cycles", run.cycles},
              {"time_us", run.time_us},
              {"energy_uj", run.energy_uj},
              {"warp_instructions", run.activity.instructions},
              {"warp_efficiency", summary.warp_efficiency},
              {"branch_efficiency", summary.branch_efficiency},
              {"theoretical_occupancy", summary.theoretical_occupancy},
              {"achieved_occupancy", summary.achieved_occupancy},
              {"l1_load_miss_rate", summary.l1_load_miss_rate},
              {"l2_load_miss_rate", summary.l2_load_miss_rate},
              {"resident_warp_cycles", summary.resident_warp_cycles},
              {"warp_cycles", Json::object()},
              {"lines", Json::array()},
              {"epochs", Json::array()},
              {"buffers", Json::object()},
              {"output", output_of(run)}};
    for (const WarpState state : every<WarpState>())
        json["warp_cycles"][std::string(warp_state_names[state])] = summary.states[state];
    for (const LineSummary& line : lines_in_order(run)) {
        json["lines"].push_back({{"file", line.place.file},
                                 {"line", line.place.line},
                                 {"warps", line.warps},
                                 {"divergent_warps", line.divergent_warps},
                                 {"warp_efficiency", line.warp_efficiency}});
    }
    for (const Epoch& epoch : run.epochs) {
        json["epochs"].push_back({{"end_cycle", epoch.end},
                                  {"blocks", epoch.blocks},
                                  {"core_clock", epoch.clocks.core},
                                  {"mem_clock", epoch.clocks.memory},
                                  {"diagnosis", diagnosis_of(epoch, run.plan->scenario.policy)}});
    }
    for (const std::size_t index : dumps) {
        const Buffer& buffer = run.launches.front().buffers[index];
        Json& values = json["buffers"][std::to_string(buffer.parameter)] = Json::array();
        for (std::size_t i = 0; i < buffer.size(); ++i) values.push_back(element_json(buffer.bits_at(i), buffer.type));
    }
    if (run.fault) json["fault"] = Messages::of(*run.fault, *run.plan).toStdString();
    return json;
}

void print_summary(const Run& run) {
    const Summary summary = summarize(run);
    std::vector<QStringList> rows{{"GPU", qt(run.plan->gpu.name)}};
    for (std::size_t i = 0; i < run.launches.size(); ++i) {
        const Launch& launch = run.plan->scenario.launches[i];
        const bool is_estimate = launch.regs == launch.own.regs && launch.own.regs_origin == RegsOrigin::Estimated;
        rows.push_back({"Launch", QString("%1, grid %2, block %3, %4 registers%5")
                                      .arg(qt(short_name(launch.kernel)), qt(shape_text(run.plan->launches[i].grid)),
                                           qt(shape_text(launch.block)), grouped(launch.regs),
                                           is_estimate ? " (estimated)" : "")});
    }
    QStringList states;
    for (const WarpState state : every<WarpState>()) {
        if (summary.states[state] > 0)
            states << qt(warp_state_names[state]) + ' ' +
                          percent(share(summary.states[state], summary.resident_warp_cycles));
    }
    rows.insert(
        rows.end(),
        {{"Model time", QString("%1 cycles, %2 us").arg(grouped(run.cycles), brief(run.time_us, 3))},
         {"Model energy", brief(run.energy_uj, 2) + " uJ"},
         {"Warp instructions", grouped(run.activity.instructions)},
         {"Warp efficiency", percent(summary.warp_efficiency)},
         {"Branch efficiency", percent(summary.branch_efficiency)},
         {"Occupancy", percent(summary.theoretical_occupancy) + " theoretical, " + percent(summary.achieved_occupancy) +
                           " achieved"},
         {"Load miss rate", percent(summary.l1_load_miss_rate) + " L1, " + percent(summary.l2_load_miss_rate) + " L2"},
         {"Warp cycles", states.join(", ")}});
    print_table(rows);
}

void print_details(const Run& run, const std::vector<std::size_t>& dumps) {
    std::vector<QStringList> divergent{{}, {"divergent line", "warps", "divergent", "lanes busy"}};
    for (const LineSummary& line : lines_in_order(run)) {
        if (line.divergent_warps > 0)
            divergent.push_back({Messages::place(line.place), grouped(line.warps), grouped(line.divergent_warps),
                                 percent(line.warp_efficiency)});
    }
    if (divergent.size() > 2 && run.plan->launches.front().kernel->has_source_lines) print_table(divergent);

    const Policy policy = run.plan->scenario.policy;
    std::vector<QStringList> epochs{{}, {"epoch", "blocks", "core", "memory", "diagnosis"}};
    for (const Epoch& epoch : run.epochs) {
        epochs.push_back({grouped(count_of(epochs) - 1), brief(epoch.blocks), percent(epoch.clocks.core),
                          percent(epoch.clocks.memory), qt(diagnosis_of(epoch, policy))});
    }
    if (policy != Policy::None) print_table(epochs);

    for (const std::size_t index : dumps) {
        const Buffer& buffer = run.launches.front().buffers[index];
        print(fmt::format("\nBuffer {}:", buffer.parameter));
        for (std::size_t i = 0; i < buffer.size(); ++i) print(' ' + value_text(buffer.bits_at(i), buffer.type));
        print("\n");
    }
    if (const std::string output = output_of(run); !output.empty()) print("\nOutput:\n" + output);
}

}  // namespace

int show_run(const Options& options) {
    const auto plan =
        std::make_shared<const Plan>(value_or_reject(make_plan(scenario_from(options, Build::AsWritten))));
    if (plan->obstacle) reject(*plan->obstacle);
    if (plan->scenario.has_stand_in()) reject(problem(ProblemKind::NotTimed));
    const std::vector<std::size_t> dumps = buffers_to_dump(options, *plan);
    if (const auto path = options.text("--save")) {
        const auto saved = write_readable_file(qt(*path), scenario_file_text({plan->scenario}));
        if (!saved) reject(saved.error());
    }

    const Run run = value_or_reject(simulate(plan));
    if (options.json) {
        print_json(run_json(run, dumps));
    } else {
        print_summary(run);
        print_details(run, dumps);
    }
    if (output_of(run).size() >= limits::output_bytes)
        remark(QString("printf output was cut off at its limit of %1 bytes.").arg(limits::output_bytes));
    if (run.fault) remark(Messages::of(*run.fault, *plan));
    return run.fault ? exit_kernel_fault : exit_answer;
}

}  // namespace warpglass::cli

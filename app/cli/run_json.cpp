#include <cmath>

#include "app/cli/findings.h"
#include "app/cli/run_report.h"
#include "app/common/advice_text.h"
#include "app/common/gpu_text.h"
#include "app/common/kernel_names.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/values.h"
#include "core/execution/floats.h"
#include "core/trace/preemption.h"

namespace warpglass::cli {
namespace {

/// JSON has no NaN or infinity, so those are strings.
Json element_json(std::uint64_t bits, ptx::Type type) {
    if (is_signed(type)) return static_cast<std::int64_t>(bits);
    if (!is_float(type)) return bits;
    const double value = type == ptx::Type::F32 ? from_bits<float>(bits) : from_bits<double>(bits);
    if (std::isfinite(value)) return value;
    return value_text(bits, type);
}

Json cycle_json(Cycle cycle) {
    if (cycle == never) return nullptr;
    return cycle;
}

Json states_json(const StateCycles& states) {
    Json json = Json::object();
    for (const WarpState state : every<WarpState>()) json[std::string(warp_state_names[state])] = states[state];
    return json;
}

Json line_json(const LineReport& report) {
    const LineSummary& line = report.summary;
    return {{"file", line.place.file},
            {"line", line.place.line},
            {"launch", report.launch},
            {"warps", line.warps},
            {"divergent_warps", line.divergent_warps},
            {"warp_efficiency", line.warp_efficiency},
            {"warp_cycles", states_json(line.warp_cycles)},
            {"sectors", report.cost.sectors},
            {"ideal_sectors", report.cost.ideal_sectors},
            {"bank_passes", report.cost.bank_passes},
            {"ideal_bank_passes", report.cost.ideal_bank_passes}};
}

Json roofline_json(const Roofline& roofline) {
    return {{"arithmetic", arithmetic_names[roofline.arithmetic]},
            {"operations", roofline.operations},
            {"bytes", roofline.dram_bytes},
            {"operations_per_second", roofline.operations_per_second},
            {"peak_operations_per_second", roofline.peak_operations_per_second},
            {"peak_bytes_per_second", roofline.peak_bytes_per_second}};
}

Json advice_json(const LaunchAdvice& entry) {
    const Advice& advice = entry.advice;
    return {{"kind", advice_names[advice.kind]},
            {"file", advice.place.file},
            {"line", advice.place.line},
            {"launch", entry.launch},
            {"found", advice.found},
            {"best", advice.best},
            {"message", AdviceText::of(advice).toStdString()}};
}

void add_analysis(Json& json, const RunReport& report) {
    json["roofline"] = roofline_json(roofline_of(report.run));
    json["advice"] = Json::array();
    for (const LaunchAdvice& advice : report.advice()) json["advice"].push_back(advice_json(advice));
    if (const auto limit = report.limit()) {
        json["limit"] = {{"busiest", bottleneck_names[limit->busiest]},
                         {"busy", limit->busy_share},
                         {"message", AdviceText::limit(*limit).toStdString()}};
    }
    if (!report.findings) return;
    json["findings"] = Json::array();
    for (const Finding& finding : *report.findings)
        json["findings"].push_back(finding_json(finding, &report.run.plan->scenario.launches[finding.at.launch]));
}

Json memory_json(const Run& run) {
    const EnumArray<Link, LinkUse> links = link_use(run);
    Json json;
    const auto add = [&](const std::string& level, Link link) {
        json[level + "_read_bytes"] = links[link].read_bytes;
        json[level + "_write_bytes"] = links[link].written_bytes;
        json[level + "_use"] = links[link].share_of_limit;
    };
    add("shared", Link::SmToShared);
    add("l1", Link::SmToL1);
    add("l2", Link::L1ToL2);
    add("dram", Link::L2ToDram);
    return json;
}

Json preemption_json(const PreemptionCost& cost) {
    return {{"wait_us", cost.wait_us},         {"latency_us", cost.latency_us}, {"saved_blocks", cost.saved_blocks},
            {"saved_bytes", cost.saved_bytes}, {"save_us", cost.save_us},       {"restore_us", cost.restore_us}};
}

Json buffer_json(const Buffer& buffer) {
    Json values = Json::array();
    for (std::size_t i = 0; i < buffer.size(); ++i) values.push_back(element_json(buffer.bits_at(i), buffer.type));
    return values;
}

}  // namespace

void add_made_up(Json& json, const Launch& launch) {
    const MadeUp& made_up = launch.made_up;
    json["made_up"] = made_up.any();
    const QString note = MadeUpText::label(launch);
    if (!note.isEmpty()) json["note"] = note.toStdString();
}

Json launch_json(const Plan& plan, int index) {
    const Launch& launch = plan.scenario.launches[index];
    const LaunchPlan& planned = plan.launches[index];
    Json json{{"kernel", demangled(launch.kernel)},
              {"grid", shape_text(planned.grid)},
              {"block", shape_text(launch.block)},
              {"regs", launch.regs},
              {"regs_from", launch.regs == launch.own.regs ? regs_origin_names[launch.own.regs_origin] : "given"},
              {"spill_bytes", spill_bytes(launch)},
              {"smem", planned.demand.static_smem},
              {"dyn_smem", planned.demand.all_dynamic_smem()},
              {"blocks_per_sm", planned.block_limit},
              {"args", launch.arguments},
              {"stream", launch.stream}};
    add_made_up(json, launch);
    return json;
}

Json run_json(const RunReport& report) {
    const Run& run = report.run;
    const Summary summary = summarize(run);
    Json json{{"gpu", run.plan->gpu.id},
              {"launches", Json::array()},
              {"cycles", run.cycles},
              {"time_us", run.time_us},
              {"launch_us", run.plan->gpu.timing.launch_us},
              {"estimated", false},
              {"time_note", GpuText::trust(run.plan->gpu).toStdString()},
              {"energy_uj", run.energy_uj},
              {"warp_instructions", run.activity.instructions},
              {"warp_efficiency", summary.warp_efficiency},
              {"branch_efficiency", summary.branch_efficiency},
              {"theoretical_occupancy", summary.theoretical_occupancy},
              {"achieved_occupancy", summary.achieved_occupancy},
              {"l1_load_miss_rate", summary.l1_load_miss_rate},
              {"l2_load_miss_rate", summary.l2_load_miss_rate},
              {"resident_warp_cycles", summary.resident_warp_cycles},
              {"warp_cycles", states_json(summary.states)},
              {"memory", memory_json(run)},
              {"lines", Json::array()},
              {"epochs", Json::array()},
              {"buffers", Json::object()},
              {"output", report.output()}};
    for (int index = 0; index < count_of(run.launches); ++index) {
        Json launch = launch_json(*run.plan, index);
        launch["start_cycle"] = cycle_json(run.launches[index].start);
        launch["end_cycle"] = cycle_json(run.launches[index].end);
        json["launches"].push_back(launch);
    }
    if (const auto cost = preemption_cost(run)) json["preemption"] = preemption_json(*cost);
    add_analysis(json, report);
    if (report.is_interrupted()) json["interrupted"] = true;
    if (run.fault) json["fault"] = Messages::of(*run.fault, *run.plan).toStdString();

    // The long lists come last, since an object may copy all that it holds when it gets another key.
    for (const LineReport& line : report.lines()) json["lines"].push_back(line_json(line));
    for (const Epoch& epoch : run.epochs) {
        json["epochs"].push_back({{"end_cycle", epoch.end},
                                  {"blocks", epoch.blocks},
                                  {"core_clock", epoch.clocks.core},
                                  {"mem_clock", epoch.clocks.memory},
                                  {"diagnosis", report.diagnosis(epoch)}});
    }
    for (const std::size_t index : report.dumps) {
        const Buffer& buffer = run.launches.front().buffers[index];
        json["buffers"][std::to_string(buffer.parameter)] = buffer_json(buffer);
    }
    return json;
}

}  // namespace warpglass::cli

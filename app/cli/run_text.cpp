#include <algorithm>
#include <functional>

#include "app/cli/output.h"
#include "app/cli/run_report.h"
#include "app/common/advice_text.h"
#include "app/common/finding_text.h"
#include "app/common/gpu_text.h"
#include "app/common/kernel_names.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "app/common/what_if_text.h"

namespace warpglass::cli {
namespace {

using Rows = std::vector<QStringList>;

void add_launch(Rows& rows, const Launch& launch, const LaunchPlan& planned) {
    QString text = QString("%1, grid %2, block %3, %4 registers")
                       .arg(qt(short_name(launch.kernel)), qt(shape_text(planned.grid)), qt(shape_text(launch.block)),
                            grouped(launch.regs));
    if (has_estimated_regs(launch)) text += " (estimated)";
    if (const int spilled = spill_bytes(launch); spilled > 0)
        text += QString(", %1 spilled by each thread").arg(byte_size(spilled));
    rows.push_back({"Launch", text});
    if (launch.made_up.any() || launch.made_up.enlarged) rows.push_back({"", MadeUpText::label(launch)});
}

QString shares_of(const StateCycles& states, std::int64_t whole) {
    QStringList shares;
    for (const WarpState state : every<WarpState>()) {
        if (states[state] > 0) shares << qt(warp_state_names[state]) + ' ' + percent(share(states[state], whole));
    }
    return shares.join(", ");
}

void print_summary(const RunReport& report) {
    const Run& run = report.run;
    const Plan& plan = *run.plan;
    const Summary summary = summarize(run);
    Rows rows = plan_rows(plan);
    QString time = QString("%1 cycles, %2 us").arg(grouped(run.cycles), brief(run.time_us, 3));
    if (report.is_interrupted()) time += ", until it was interrupted";
    if (plan.gpu.timing.launch_us > 0)
        time += QString("; a launch costs %1 us more").arg(brief(plan.gpu.timing.launch_us));
    rows.push_back({"Model time", time});
    if (plan.gpu.is_hardware()) rows.push_back({"", GpuText::trust(plan.gpu)});
    if (const auto cost = preemption_cost(run)) rows.push_back({"Preemption", WhatIfText::of(*cost)});
    rows.push_back({"Model energy", brief(run.energy_uj, 2) + " uJ"});
    rows.push_back({"Warp instructions", grouped(run.activity.instructions)});
    rows.push_back({"Warp efficiency", percent(summary.warp_efficiency)});
    rows.push_back({"Branch efficiency", percent(summary.branch_efficiency)});
    rows.push_back(
        {"Occupancy", QString("%1 theoretical, %2 achieved")
                          .arg(percent(summary.theoretical_occupancy), percent(summary.achieved_occupancy))});
    rows.push_back(
        {"Load miss rate",
         QString("%1 L1, %2 L2").arg(percent(summary.l1_load_miss_rate), percent(summary.l2_load_miss_rate))});
    rows.push_back({"Warp cycles", shares_of(summary.states, summary.resident_warp_cycles)});
    const LinkUse dram = link_use(run)[Link::L2ToDram];
    rows.push_back(
        {"DRAM", QString("%1 read, %2 written").arg(byte_size(dram.read_bytes), byte_size(dram.written_bytes))});
    rows.push_back({"Roofline", AdviceText::of(roofline_of(run))});
    print_table(rows);
}

void print_divergent_lines(const RunReport& report) {
    if (!report.run.plan->launches.front().kernel->has_source_lines) return;
    Rows rows{{}, {"divergent line", "warps", "divergent", "lanes busy"}};
    for (const LineReport& each : report.lines()) {
        const LineSummary& line = each.summary;
        if (line.divergent_warps == 0) continue;
        rows.push_back({Messages::place(line.place), grouped(line.warps), grouped(line.divergent_warps),
                        percent(line.warp_efficiency)});
    }
    if (rows.size() > 2) print_table(rows);
}

/// Cycles in which a warp could not go on. The rest it issued, or waited its turn.
std::int64_t stalled_cycles(const StateCycles& states, WarpState state) {
    if (state == WarpState::Issued || state == WarpState::Eligible) return 0;
    return states[state];
}

/// A warp's wait for its turn is no cost of the line at which it stands.
std::int64_t all_cycles(const LineReport& line) {
    std::int64_t cycles = 0;
    for (const WarpState state : every<WarpState>()) cycles += line.summary.warp_cycles[state];
    return cycles - line.summary.warp_cycles[WarpState::Eligible];
}

QString against_ideal(std::int64_t found, std::int64_t ideal) {
    if (found == 0) return "-";
    return brief(share(found, ideal)) + "x ideal";
}

void print_costliest_lines(const RunReport& report) {
    constexpr int most_lines = 5;
    constexpr double least_share = 0.05;
    std::vector<LineReport> lines = report.lines();
    std::ranges::stable_sort(lines, std::greater<>(), all_cycles);
    const Summary summary = summarize(report.run);
    const std::int64_t whole = summary.resident_warp_cycles - summary.states[WarpState::Eligible];
    Rows rows{{}, {"costliest line", "warp cycles", "main stall", "sectors", "bank passes"}};
    for (int i = 0; i < std::min(most_lines, count_of(lines)); ++i) {
        const LineReport& line = lines[i];
        const double part = share(all_cycles(line), whole);
        if (part < least_share) break;
        const auto stalled = [&](WarpState state) { return stalled_cycles(line.summary.warp_cycles, state); };
        const WarpState stall = std::ranges::max(every<WarpState>(), {}, stalled);
        const AccessCost& cost = line.cost;
        rows.push_back(
            {Messages::place(line.summary.place), percent(part), stalled(stall) > 0 ? qt(warp_state_names[stall]) : "-",
             against_ideal(cost.sectors, cost.ideal_sectors), against_ideal(cost.bank_passes, cost.ideal_bank_passes)});
    }
    if (rows.size() > 2) print_table(rows);
}

void print_advice(const RunReport& report) {
    const auto limit = report.limit();
    if (!limit) return;
    print_line('\n' + AdviceText::limit(*limit));
    for (const auto& [launch, advice] : report.advice())
        print_line(Messages::place(advice.place) + ": " + AdviceText::of(advice));
}

void print_findings(const RunReport& report) {
    if (!report.findings) return;
    const Scenario& scenario = report.run.plan->scenario;
    print("\n");
    if (report.findings->empty()) print_line("The checkers found nothing in this run.");
    for (const Finding& finding : *report.findings)
        print_line(FindingText::of(finding, &scenario.launches[finding.at.launch]));
}

void print_epochs(const RunReport& report) {
    if (report.run.plan->scenario.policy == Policy::None) return;
    Rows rows{{}, {"epoch", "blocks", "core", "memory", "diagnosis"}};
    for (const Epoch& epoch : report.run.epochs) {
        rows.push_back({grouped(count_of(rows) - 1), brief(epoch.blocks), percent(epoch.clocks.core),
                        percent(epoch.clocks.memory), qt(report.diagnosis(epoch))});
    }
    print_table(rows);
}

void print_buffer(const Buffer& buffer) {
    print(fmt::format("\nBuffer {}:", buffer.parameter));
    for (std::size_t i = 0; i < buffer.size(); ++i) print(' ' + value_text(buffer.bits_at(i), buffer.type));
    print("\n");
}

}  // namespace

Rows plan_rows(const Plan& plan) {
    Rows rows{{"GPU", qt(plan.gpu.name)}};
    for (std::size_t i = 0; i < plan.launches.size(); ++i)
        add_launch(rows, plan.scenario.launches[i], plan.launches[i]);
    if (plan.scenario.warp_formation != WarpFormation::InOrder)
        rows.push_back({"", WhatIfText::warning(plan.scenario.warp_formation)});
    return rows;
}

void print_run(const RunReport& report) {
    print_summary(report);
    print_costliest_lines(report);
    print_divergent_lines(report);
    print_epochs(report);
    print_advice(report);
    print_findings(report);
    for (const std::size_t index : report.dumps) print_buffer(report.run.launches.front().buffers[index]);
    if (const std::string output = report.output(); !output.empty()) print("\nOutput:\n" + output);
}

}  // namespace warpglass::cli

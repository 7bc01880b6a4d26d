#include "app/cli/output.h"
#include "app/cli/run_report.h"
#include "app/common/gpu_text.h"
#include "app/common/kernel_names.h"
#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"

namespace warpglass::cli {
namespace {

using Rows = std::vector<QStringList>;

void add_launch(Rows& rows, const Launch& launch, const LaunchPlan& planned) {
    QString text = QString("%1, grid %2, block %3, %4 registers")
                       .arg(qt(short_name(launch.kernel)), qt(shape_text(planned.grid)), qt(shape_text(launch.block)),
                            grouped(launch.regs));
    if (has_estimated_regs(launch)) text += " (estimated)";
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
    Rows rows{{"GPU", qt(plan.gpu.name)}};
    for (std::size_t i = 0; i < run.launches.size(); ++i) add_launch(rows, plan.scenario.launches[i], plan.launches[i]);
    rows.push_back({"Model time", QString("%1 cycles, %2 us").arg(grouped(run.cycles), brief(run.time_us, 3))});
    if (plan.gpu.is_hardware()) rows.push_back({"", GpuText::trust(plan.gpu)});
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
    print_table(rows);
}

void print_divergent_lines(const RunReport& report) {
    if (!report.run.plan->launches.front().kernel->has_source_lines) return;
    Rows rows{{}, {"divergent line", "warps", "divergent", "lanes busy"}};
    for (const LineSummary& line : report.lines()) {
        if (line.divergent_warps == 0) continue;
        rows.push_back({Messages::place(line.place), grouped(line.warps), grouped(line.divergent_warps),
                        percent(line.warp_efficiency)});
    }
    if (rows.size() > 2) print_table(rows);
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

void print_run(const RunReport& report) {
    print_summary(report);
    print_divergent_lines(report);
    print_epochs(report);
    for (const std::size_t index : report.dumps) print_buffer(report.run.launches.front().buffers[index]);
    if (const std::string output = report.output(); !output.empty()) print("\nOutput:\n" + output);
}

}  // namespace warpglass::cli

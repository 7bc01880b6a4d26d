#include <algorithm>
#include <cmath>

#include "app/cli/options.h"
#include "app/cli/output.h"
#include "app/cli/progress.h"
#include "app/cli/run_report.h"
#include "app/common/estimate_text.h"
#include "app/common/gpu_text.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"

namespace warpglass::cli {
namespace {

Estimate estimate_of(const Plan& plan) {
    const Progress progress("Estimating");
    return value_or_reject(estimate(plan));
}

double theoretical_occupancy(const Plan& plan) {
    double most = 0;
    for (const LaunchPlan& launch : plan.launches)
        most = std::max(most, share(launch.block_limit * launch.occupancy.warps_per_block, plan.gpu.arch.warp_slots()));
    return most;
}

Json estimate_json(const Plan& plan, const Estimate& estimate) {
    Json json{{"gpu", plan.gpu.id}, {"launches", Json::array()}, {"estimated", true}};
    for (int index = 0; index < count_of(plan.launches); ++index) json["launches"].push_back(launch_json(plan, index));
    if (estimate.fault) {
        json["fault"] = Messages::of(*estimate.fault, plan).toStdString();
        return json;
    }
    json.update({{"estimate_note", EstimateText::note(estimate).toStdString()},
                 {"cycles", std::llround(estimate.cycles)},
                 {"time_us", estimate.time_us},
                 {"launch_us", plan.gpu.timing.launch_us},
                 {"time_note", GpuText::trust(plan.gpu).toStdString()},
                 {"energy_uj", estimate.energy_uj},
                 {"warp_instructions", std::llround(estimate.warp_instructions)},
                 {"warp_efficiency", estimate.warp_efficiency},
                 {"theoretical_occupancy", theoretical_occupancy(plan)},
                 {"achieved_occupancy", estimate.achieved_occupancy}});
    return json;
}

std::vector<QStringList> estimate_rows(const Plan& plan, const Estimate& estimate) {
    std::vector<QStringList> rows = plan_rows(plan);
    if (estimate.fault) return rows;
    rows.push_back({"Estimated time",
                    QString("%1 cycles, %2 us").arg(grouped(std::llround(estimate.cycles)), brief(estimate.time_us))});
    rows.push_back({"", EstimateText::note(estimate)});
    if (plan.gpu.is_hardware()) rows.push_back({"", GpuText::trust(plan.gpu)});
    rows.push_back({"Estimated energy", brief(estimate.energy_uj, 0) + " uJ"});
    rows.push_back({"Warp instructions", "about " + grouped(std::llround(estimate.warp_instructions))});
    rows.push_back({"Warp efficiency", "about " + percent(estimate.warp_efficiency)});
    rows.push_back({"Occupancy", QString("%1 theoretical, about %2 achieved")
                                     .arg(percent(theoretical_occupancy(plan)), percent(estimate.achieved_occupancy))});
    return rows;
}

}  // namespace

int show_estimate(const Plan& plan, bool as_json) {
    const Estimate estimate = estimate_of(plan);
    print_answer(as_json, estimate_json(plan, estimate), estimate_rows(plan, estimate));
    if (!estimate.fault) return exit_answer;
    remark(Messages::of(*estimate.fault, plan));
    return exit_kernel_fault;
}

}  // namespace warpglass::cli

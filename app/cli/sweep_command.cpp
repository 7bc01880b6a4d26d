#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/common/values.h"

namespace warpglass::cli {
namespace {

Json point_json(const SweepPoint& point, const SweepResult& result) {
    const auto timed = [&](auto value) { return result.has_time() ? Json(value) : Json(nullptr); };
    Json json{{"block", point.block.count()},
              {"shape", shape_text(point.block)},
              {"max_blocks", or_null(point.scenario.max_blocks)},
              {"blocks_per_sm", point.blocks_per_sm},
              {"occupancy", point.occupancy},
              {"cycles", timed(result.cycles)},
              {"time_us", timed(result.time_us)},
              {"energy_uj", timed(result.energy_uj)},
              {"achieved_occupancy", timed(result.achieved_occupancy)}};
    if (!result.has_time()) json["reason"] = Messages::why_untimed(result).toStdString();
    return json;
}

}  // namespace

int show_sweep(const Options& options) {
    const SweepOver over = value_or_reject(parse_choice("--over", options.required("--over"), sweep_names));
    const std::vector<SweepPoint> points =
        value_or_reject(sweep_points(scenario_from(options, Build::Optimized), 0, over));
    std::vector<std::optional<SweepResult>> results(points.size());
    run_sweep(points, [&](int index, const SweepResult& result) { results[index] = result; }, [] { return false; });
    const auto best = fastest(results);

    Json list = Json::array();
    std::vector<QStringList> rows{{"block", "blocks/SM", "occupancy", "cycles", "model time, us", ""}};
    std::optional<SweepResult> faulted;
    for (int i = 0; i < count_of(points); ++i) {
        const SweepResult result = results[i].value_or(SweepResult{});
        if (result.fault) faulted = result;
        list.push_back(point_json(points[i], result));
        rows.push_back({qt(shape_text(points[i].block)), grouped(points[i].blocks_per_sm), percent(points[i].occupancy),
                        result.has_time() ? grouped(result.cycles) : "-",
                        result.has_time() ? decimal(result.time_us, 3) : "-",
                        best == i ? "fastest" : Messages::why_untimed(result)});
    }
    if (options.json) {
        print_json({{"over", sweep_names[over]}, {"points", list}, {"fastest", best ? list[*best] : Json(nullptr)}});
    } else {
        options.csv ? print(sweep_csv(points, results)) : print_table(rows);
    }
    if (best) return exit_answer;
    remark(Messages::why_untimed(faulted.value_or(results.front().value_or(SweepResult{}))));
    return faulted ? exit_kernel_fault : exit_bad_input;
}

}  // namespace warpglass::cli

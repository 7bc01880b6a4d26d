#include "app/common/values.h"

#include "app/common/made_up_text.h"
#include "app/common/messages.h"
#include "core/execution/floats.h"
#include "core/import/csv.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

std::string standing(const Ranking& ranking, int index) {
    if (!ranking.is_among_best(index) || ranking.timed == 1) return "";
    return ranking.has_winner() ? "yes" : "tie";
}

}  // namespace

std::string value_text(std::uint64_t bits, ptx::Type type) {
    if (type == ptx::Type::F32) return fmt::format("{}", from_bits<float>(bits));
    if (type == ptx::Type::F64) return fmt::format("{}", from_bits<double>(bits));
    if (type == ptx::Type::Pred) return bits != 0 ? "true" : "false";
    bits = ptx::extended(bits, type);
    if (is_signed(type)) return std::to_string(static_cast<std::int64_t>(bits));
    return std::to_string(bits);
}

std::string sweep_csv(const std::vector<SweepPoint>& points, const std::vector<std::optional<SweepResult>>& results,
                      const std::vector<std::string>& estimates) {
    const Ranking ranking = rank(results);
    std::string csv;
    for (int i = 0; i < count_of(points); ++i) {
        const SweepPoint& point = points[i];
        const SweepResult result = results[i].value_or(SweepResult{});
        const bool has_time = results[i] && result.has_time();
        const auto timed = [&](auto value) { return has_time ? fmt::format("{}", value) : std::string(); };
        std::vector<std::string> titles;
        std::vector<std::string> cells;
        const auto add = [&](const char* title, std::string cell) {
            titles.emplace_back(title);
            cells.push_back(std::move(cell));
        };
        add("block", shape_text(point.block));
        add("threads", std::to_string(point.block.count()));
        add("blocks_per_sm", std::to_string(point.blocks_per_sm));
        add("occupancy", fmt::format("{}", point.occupancy));
        add("cycles", timed(result.cycles));
        add("time_us", timed(result.time_us));
        add("energy_uj", timed(result.energy_uj));
        add("achieved_occupancy", timed(result.achieved_occupancy));
        add("fastest", standing(ranking, i));
        add("reason", Messages::why_untimed(result).toStdString());
        add("note", MadeUpText::label(point.scenario).toStdString());
        if (!point.define.empty()) add("define", point.define);
        if (!estimates.empty()) add("estimate_note", estimates[i]);
        if (i == 0) csv = csv_line(titles);
        csv += csv_line(cells);
    }
    return csv;
}

}  // namespace warpglass

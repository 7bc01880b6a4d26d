#include "app/common/values.h"

#include "app/common/messages.h"
#include "core/execution/floats.h"
#include "core/import/csv.h"
#include "core/support/text.h"

namespace warpglass {

std::string value_text(std::uint64_t bits, ptx::Type type) {
    if (type == ptx::Type::F32) return fmt::format("{}", from_bits<float>(bits));
    if (type == ptx::Type::F64) return fmt::format("{}", from_bits<double>(bits));
    if (type == ptx::Type::Pred) return bits != 0 ? "true" : "false";
    bits = ptx::extended(bits, type);
    return is_signed(type) ? std::to_string(static_cast<std::int64_t>(bits)) : std::to_string(bits);
}

std::string sweep_csv(const std::vector<SweepPoint>& points, const std::vector<std::optional<SweepResult>>& results) {
    std::string csv = csv_line({"block", "threads", "blocks_per_sm", "occupancy", "cycles", "time_us", "energy_uj",
                                "achieved_occupancy", "fastest", "reason"});
    const auto number = [](auto value) { return fmt::format("{}", value); };
    const auto best = fastest(results);
    for (int i = 0; i < count_of(points); ++i) {
        const SweepPoint& point = points[i];
        std::vector<std::string> cells{shape_text(point.block), number(point.block.count()),
                                       number(point.blocks_per_sm), number(point.occupancy)};
        const std::optional<SweepResult>& result = results[i];
        if (result && result->has_time()) {
            cells.insert(cells.end(), {number(result->cycles), number(result->time_us), number(result->energy_uj),
                                       number(result->achieved_occupancy), best == i ? "yes" : ""});
        }
        cells.resize(9);
        cells.push_back(result ? Messages::why_untimed(*result).toStdString() : "");
        csv += csv_line(cells);
    }
    return csv;
}

}  // namespace warpglass

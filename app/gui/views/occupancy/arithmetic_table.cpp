#include "app/gui/views/occupancy/arithmetic_table.h"

#include "app/common/made_up_text.h"
#include "app/common/occupancy_text.h"

namespace warpglass {

ArithmeticTable::ArithmeticTable(const Look& look) : Table(look, tr("The arithmetic")) {
    set_columns({{.width = 122}, {}});
    set_row_heights(17, 32);
}

void ArithmeticTable::show_launch(const Plan& plan, int index) {
    const LaunchPlan& launch = plan.launches[index];
    std::vector<Row> rows;
    QString last_title;
    for (const Step& step : worked_steps(plan.gpu.arch, launch.demand)) {
        const bool is_result = step.kind == StepKind::Result;
        const bool limits = is_result || launch.occupancy.is_limited_by(step.resource);
        const QString title = is_result ? tr("Result") : OccupancyText::name(step.resource);
        const bool starts_group = title != last_title;
        last_title = title;
        const Cell heading{starts_group ? title : QString(), limits ? Tone::Plain : Tone::Muted, limits};
        const Cell sum{OccupancyText::step(step), step.kind == StepKind::PlainDivision ? Tone::Danger : Tone::Plain,
                       is_result};
        rows.push_back({{heading, sum}, starts_group && !rows.empty()});
    }
    const QString made_up = MadeUpText::label(plan.scenario.launches[index]);
    if (!made_up.isEmpty()) rows.push_back({{{}, {made_up, Tone::Danger}}});
    set_rows(std::move(rows));
}

}  // namespace warpglass

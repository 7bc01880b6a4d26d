#include "app/gui/views/equalizer/action_pane.h"

#include "app/gui/views/equalizer/policy_text.h"

namespace warpglass {

void ActionPane::draw_cell(Painter& painter, const QRectF& cell, Diagnosis diagnosis, Goal goal) {
    const Action& action = stage_.run().plan->scenario.equalizer.actions[diagnosis][goal];
    const bool is_chosen = chosen_ == std::pair(diagnosis, goal);
    if (is_chosen) painter.outline(cell, painter.colors.text, 6, 1.5);
    painter.spot({cell, [](QPointF) { return tr("Click for the reasoning, and to edit."); },
                  [this, diagnosis, goal](QPointF) { chosen_ = {diagnosis, goal}; }});
    if (!is_chosen) {
        painter.text(cell.adjusted(10, 0, 0, 0), PolicyText::action(action));
        return;
    }
    const QStringList labels{PolicyText::block_change(action.blocks), PolicyText::vote(action.core, true),
                             PolicyText::vote(action.memory, false)};
    const Tiling parts(cell.adjusted(4, 3, 0, 1), 3, 1);
    for (int part = 0; part < 3; ++part) {
        const auto next_choice = [diagnosis, goal, part](Scenario& scenario) {
            Action& edited = scenario.equalizer.actions[diagnosis][goal];
            Vote& vote = part == 1 ? edited.core : edited.memory;
            if (part == 0) edited.blocks = (edited.blocks + 2) % 3 - 1;
            if (part > 0) vote = static_cast<Vote>((static_cast<std::size_t>(vote) + 1) % enum_count<Vote>);
        };
        painter.box(parts.cell(part, 4), painter.colors.page, 5, painter.colors.accent);
        painter.text(parts.cell(part, 4), labels[part], {12, painter.colors.accent, false, Qt::AlignHCenter});
        painter.spot({parts.cell(part, 4), [](QPointF) { return tr("Click to change it."); },
                      [this, next_choice](QPointF) { stage_.document.edit(next_choice); }});
    }
}

void ActionPane::draw(Painter& painter, std::optional<Diagnosis> current) {
    const Scenario& scenario = stage_.run().plan->scenario;
    QRectF room = painter.area.adjusted(2, 2, -2, 0);
    const auto [explained, aim] =
        chosen_.value_or(std::pair(current.value_or(Diagnosis::CacheSensitive), goal_of(scenario.policy)));
    painter.paragraph(take_bottom(room, 36, 6), PolicyText::reasoning(explained, aim).trimmed(), painter.muted(13));
    const double pitch = room.height() / 6;
    const double label_width = room.width() * 0.2;
    QRectF heading = take_top(room, pitch);
    const QRectF restore = take_left(heading, label_width);
    if (scenario.equalizer.actions != standard_actions()) {
        painter.text(restore, tr("Restore the table"), {13, painter.colors.accent});
        painter.spot({restore, {}, [this](QPointF) {
                          stage_.document.edit([](Scenario& edited) { edited.equalizer.actions = standard_actions(); });
                      }});
    }
    painter.text(take_left(heading, heading.width() / 2).adjusted(10, 0, 0, 0), tr("Energy mode"), {13, {}, true});
    painter.text(heading.adjusted(10, 0, 0, 0), tr("Performance mode"), {13, {}, true});
    for (const Diagnosis diagnosis : every<Diagnosis>()) {
        if (diagnosis == Diagnosis::None) continue;
        QRectF row = take_top(room, pitch);
        painter.line(row.topLeft(), row.topRight(), painter.colors.line);
        painter.text(take_left(row, label_width), PolicyText::name(diagnosis), {13, {}, diagnosis == current});
        for (const Goal goal : every<Goal>()) {
            const QRectF cell = Tiling(row.adjusted(0, 2, 0, 1), 2, 1).cell(static_cast<int>(goal), 3);
            if (diagnosis == current && goal == goal_of(scenario.policy)) painter.box(cell, painter.colors.lit, 6);
            draw_cell(painter, cell, diagnosis, goal);
        }
    }
}

}  // namespace warpglass

#include "app/gui/views/equalizer/loop_pane.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr double card_gap = 22;

/// Where the four cards and the outcome under them lie.
struct LoopLayout {
    explicit LoopLayout(QRectF room) : foot(take_bottom(room, 26, 8)), cards(room.adjusted(0, 0, card_gap, 0), 4, 1) {}
    QRectF card(int stage) const { return cards.cell(stage, 0).adjusted(0, 0, -card_gap, 0); }

    QRectF foot;
    Tiling cards;
};

void draw_wires(Painter& painter, const LoopLayout& layout) {
    for (const int stage : {counting_stage, deciding_stage, adjusting_stage}) {
        const QPointF tip(layout.card(stage).right() + 15, layout.card(stage).center().y());
        for (const double rise : {-7.0, 7.0}) painter.line(tip + QPointF(-8, rise), tip, painter.colors.muted, 2);
    }
    const QRectF first = layout.card(counting_stage);
    const QRectF last = layout.card(voting_stage);
    const double level = layout.foot.center().y();
    painter.line({last.center().x(), last.bottom()}, {last.center().x(), level}, painter.colors.muted, 1.5);
    painter.line({last.center().x(), level}, {first.center().x(), level}, painter.colors.muted, 1.5);
    painter.line({first.center().x(), level}, {first.center().x(), first.bottom()}, painter.colors.muted, 1.5);
}

/// Whether more SMs vote for some other move than for this one's.
bool is_outvoted(const std::vector<int>& pushes, int sm) {
    const auto votes_for = [&](int push) { return std::ranges::count(pushes, push); };
    return votes_for(pushes[sm]) < std::max({votes_for(-1), votes_for(0), votes_for(1)});
}

void draw_ballot(Painter& painter, const QRectF& dot, int push) {
    if (push > 0) return painter.chip(dot, Look::series(0), "↑", dot.width() / 2);
    if (push < 0) return painter.chip(dot, Look::series(1), "↓", dot.width() / 2);
    painter.chip(dot, painter.colors.line, "=", dot.width() / 2);
}

}  // namespace

double LoopPane::progress_of(int stage) const {
    if (stage == lit_stage()) return eased(stage_.progress() * 2);
    return stage < lit_stage() ? 1 : 0;
}

int LoopPane::epoch_count() const {
    const std::vector<Epoch>& epochs = stage_.run().epochs;
    return static_cast<int>(
        std::ranges::partition_point(epochs, [](const Epoch& each) { return each.is_decided && !each.sms.empty(); }) -
        epochs.begin());
}

int LoopPane::paused_blocks() const {
    const Run& run = stage_.run();
    return static_cast<int>(std::ranges::count_if(resident_blocks(run, stage_.snapshot().sm, shown_cycle()),
                                                  [&](int block) { return is_paused(run, block, shown_cycle()); }));
}

void LoopPane::draw_counters(Painter& painter, QRectF room) const {
    const SmEpoch before =
        epoch_index() > 0 ? stage_.run().epochs[epoch_index() - 1].sms[stage_.snapshot().sm] : SmEpoch{};
    const bool is_dyncta = scenario().policy == Policy::Dyncta;
    const double most = is_dyncta ? scenario().dyncta.period : std::min(64, stage_.run().plan->gpu.arch.warp_slots());
    const double pitch = room.height() / 4;
    const auto row = [&](const QString& name, const QString& meaning, double was, double is, WarpState color) {
        QRectF line = take_top(room, pitch - 4, 4);
        const double value = std::lerp(was, is, progress_of(counting_stage));
        painter.explain(line, name + '\n' + meaning);
        painter.text(take_top(line, 16, 1), name, {12});
        painter.meter(line, value / most, painter.look.state(color), decimal(value, is_dyncta ? 0 : 1));
    };
    if (is_dyncta) {
        row(tr("Idle cycles"), tr("Cycles in which no warp was ready and the load/store unit had nothing to do."),
            before.delays.idle, sm().delays.idle, WarpState::Fetch);
        row(tr("Memory-delay cycles"), tr("Cycles in which the load/store unit was blocked."),
            before.delays.memory_delay, sm().delays.memory_delay, WarpState::Throttled);
        return;
    }
    const WarpCounters& was = before.counters;
    const WarpCounters& is = sm().counters;
    row(tr("Active"), tr("Resident warps that are not paused."), was.active, is.active, WarpState::Fetch);
    row(tr("Waiting on memory"), tr("Warps that need data which is on its way."), was.waiting, is.waiting,
        WarpState::Memory);
    row(tr("Ready for ALU"), tr("Warps with arithmetic ready that did not issue."), was.ready_for_alu, is.ready_for_alu,
        WarpState::Issued);
    row(tr("Ready for memory"), tr("Warps with a global access ready that did not issue."), was.ready_for_memory,
        is.ready_for_memory, WarpState::Throttled);
}

std::vector<LoopPane::RuleLine> LoopPane::rule_lines() const {
    const bool is_decided = lit_stage() >= deciding_stage;
    std::vector<RuleLine> lines;
    if (scenario().policy == Policy::Dyncta) {
        for (const DynctaRule rule : dyncta_rules)
            lines.push_back({PolicyText::rule(rule, scenario().dyncta), is_decided && rule == sm().rule});
    } else {
        for (const Diagnosis rule : equalizer_rules) {
            const bool has_fired = is_decided && rule == sm().diagnosis;
            const SmEpoch* measured = has_fired ? &sm() : nullptr;
            lines.push_back({PolicyText::rule(rule, scenario().equalizer, sm().warps_per_block, measured), has_fired});
        }
    }
    if (is_decided && std::ranges::none_of(lines, &RuleLine::has_fired)) lines.push_back({tr("No rule holds"), true});
    return lines;
}

void LoopPane::draw_decision(Painter& painter, QRectF room) const {
    const std::vector<RuleLine> lines = rule_lines();
    const double pitch = std::min(26.0, (room.height() - 24) / count_of(lines));
    for (const RuleLine& line : lines) {
        if (!line.has_fired) {
            painter.text(take_top(room, pitch).adjusted(4, 0, 0, 0), line.text, painter.muted());
            continue;
        }
        QRectF row = take_top(room, pitch + 20);
        painter.box(row.adjusted(-4, 0, 4, 0), painter.colors.page, 6, painter.colors.accent);
        row.adjust(4, 3, 0, -3);
        painter.text(take_top(row, row.height() / 2), line.text, {12, painter.colors.accent, true});
        painter.text(row, PolicyText::action(sm().action), {12});
    }
}

QString LoopPane::target_remark() const {
    if (lit_stage() < adjusting_stage) return {};
    const int asked = sm().action.blocks;
    if (sm().next_target != sm().target) return tr("target goes from %1 to %2").arg(sm().target).arg(sm().next_target);
    if (asked > 0 && sm().target == stage_.run().plan->block_limit()) return tr("no room for another block");
    if (asked < 0 && sm().target == 1) return tr("can't go below one block");
    if (asked != 0 && is_equalizer(scenario().policy))
        return tr("asked in %1 of %2 epochs in a row").arg(sm().streak).arg(scenario().equalizer.patience);
    return tr("target stays at %1").arg(sm().target);
}

void LoopPane::draw_blocks(Painter& painter, QRectF room) const {
    const Run& run = stage_.run();
    const int limit = run.plan->block_limit();
    const std::vector<int> resident = resident_blocks(run, stage_.snapshot().sm, shown_cycle());
    painter.text(take_bottom(room, 17), target_remark(), painter.muted());
    painter.text(take_bottom(room, 18, 4),
                 tr("%1 running, %2 paused").arg(count_of(resident) - paused_blocks()).arg(paused_blocks()),
                 {.size = 13, .is_bold = true});

    const Tiling cells(room.adjusted(0, 0, 4, 0), limit, 1.15);
    for (int i = 0; i < limit; ++i) painter.box(cells.cell(i, 4), painter.colors.well, 5, painter.colors.line);
    for (int i = 0; i < std::min(limit, count_of(resident)); ++i) {
        const BlockRecord& block = run.blocks[resident[i]];
        const QRectF cell = cells.cell(i, 4);
        const QColor color = Look::block(block.block_slot);
        if (is_paused(run, resident[i], shown_cycle())) {
            painter.box(cell, painter.colors.page, 5, color);
            painter.hatch(cell.adjusted(2, 2, -2, -2), painter.colors.muted);
            painter.explain(cell, tr("Block %1 is paused: it keeps its resources and issues nothing.").arg(block.id));
        } else {
            painter.chip(cell, color, QString::number(block.id), 5);
            painter.explain(cell, tr("Block %1 is running.").arg(block.id));
        }
    }
}

bool LoopPane::is_too_busy(Clock clock) const {
    return clock == Clock::Core ? epoch().is_core_too_busy : epoch().is_memory_too_busy;
}

QString LoopPane::overruling() const {
    if (lit_stage() < voting_stage) return {};
    if (is_too_busy(Clock::Core))
        return tr("A check that we added overrules the vote: the core was %1 busy.").arg(percent(epoch().loads.core));
    if (is_too_busy(Clock::Memory))
        return tr("A check that we added overrules the vote: memory was %1 busy.").arg(percent(epoch().loads.memory));
    return {};
}

QString LoopPane::tally(Clock clock, const std::vector<int>& pushes) const {
    QString name = clock == Clock::Core ? tr("Core") : tr("Memory");
    if (lit_stage() < voting_stage) return name;
    if (is_too_busy(clock)) return name + ": " + tr("too busy to slow");
    const auto up = std::ranges::count(pushes, 1);
    const auto down = std::ranges::count(pushes, -1);
    if (up + down == 0) return name + ": " + tr("all vote to stay");
    if (up >= down) return name + ": " + tr("%1 of %2 vote up").arg(up).arg(pushes.size());
    return name + ": " + tr("%1 of %2 vote down").arg(down).arg(pushes.size());
}

void LoopPane::draw_vote_on(Painter& painter, QRectF room, Clock clock) const {
    std::vector<int> pushes;
    for (const SmEpoch& voter : epoch().sms) {
        pushes.push_back(clock == Clock::Core ? push_of(voter.action.core, epoch().core_level)
                                              : push_of(voter.action.memory, epoch().memory_level));
    }
    painter.text(take_top(room, 17, 2), tally(clock, pushes), {.size = 12, .is_bold = true});
    const Tiling dots(room, count_of(pushes), 1, 26);
    for (int i = 0; i < count_of(pushes); ++i) {
        const QRectF dot = dots.cell(i, dots.size.width() > 10 ? 3 : 1);
        const bool is_cast = i < progress_of(voting_stage) * count_of(pushes);
        if (is_cast) {
            draw_ballot(painter, dot, pushes[i]);
            if (is_outvoted(pushes, i)) painter.outline(dot, painter.colors.danger, dot.width() / 2);
        } else {
            painter.box(dot, painter.colors.line, dot.width() / 2);
        }
    }
    painter.explain(room, tr("One vote per SM. A clock is chip-wide, so it moves only when a majority agrees, by one "
                             "of three levels. A red ring marks an SM that is outvoted."));
}

void LoopPane::draw_votes(Painter& painter, QRectF room) const {
    if (!is_equalizer(scenario().policy)) {
        painter.paragraph(room,
                          tr("DYNCTA has no vote: each SM sets its own block count, and the clocks stay as they are."),
                          painter.muted());
        return;
    }
    draw_vote_on(painter, take_top(room, room.height() / 2 - 2, 4), Clock::Core);
    draw_vote_on(painter, room, Clock::Memory);
}

QString LoopPane::outcome() const {
    if (lit_stage() < outcome_stage)
        return tr("5  This epoch: block target %1, core %2, memory %3")
            .arg(sm().target)
            .arg(percent(epoch().clocks.core), percent(epoch().clocks.memory));
    return tr("5  Next epoch: block target %1, core %2, memory %3")
        .arg(sm().next_target)
        .arg(percent(epoch().next_clocks.core), percent(epoch().next_clocks.memory));
}

void LoopPane::draw_frame(Painter& painter, const QRectF& place, int stage, double radius) const {
    const bool is_lit = stage == lit_stage();
    painter.box(place, is_lit ? painter.colors.accent_wash : painter.colors.page, radius, painter.colors.line);
    if (is_lit) painter.outline(place.adjusted(1, 1, -1, -1), painter.colors.accent, radius);
}

QRectF LoopPane::draw_card(Painter& painter, const QRectF& place, int stage, const QString& title) const {
    draw_frame(painter, place, stage, 9);
    QRectF inside = place.adjusted(13, 7, -13, -9);
    painter.text(take_top(inside, 24, 3), title, {.size = 14, .is_bold = true});
    return inside;
}

void LoopPane::draw(Painter& painter) const {
    if (epoch_count() == 0 || scenario().policy == Policy::None) {
        painter.box(painter.area, painter.colors.page, 9, painter.colors.line);
        painter.text(painter.area, tr("Nothing to show for this run."), painter.muted(14, Qt::AlignHCenter));
        return;
    }
    const LoopLayout layout(painter.area);
    const auto card = [&](int stage, const QString& title) {
        return draw_card(painter, layout.card(stage), stage, title);
    };
    draw_counters(painter, card(counting_stage, tr("1  Count, on SM %1").arg(stage_.snapshot().sm)));
    draw_decision(painter, card(deciding_stage, tr("2  Decide")));
    draw_blocks(painter, card(adjusting_stage, tr("3  Adjust blocks")));
    draw_votes(painter, card(voting_stage, tr("4  Vote on clocks")));
    draw_wires(painter, layout);
    const TextStyle style{.size = 13, .is_bold = true, .align = Qt::AlignHCenter};
    const double margin = (layout.foot.width() - Painter::width_of(outcome(), style) - 40) / 2;
    draw_frame(painter, layout.foot.adjusted(margin, 0, -margin, 0), outcome_stage, 13);
    painter.text(layout.foot, outcome(), style);
}

}  // namespace warpglass

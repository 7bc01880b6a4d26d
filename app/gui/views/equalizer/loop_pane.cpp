#include "app/gui/views/equalizer/loop_pane.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/equalizer/policy_text.h"
#include "core/trace/queries.h"

namespace warpglass {

int LoopPane::epoch_count() const {
    const std::vector<Epoch>& epochs = stage_.run().epochs;
    return static_cast<int>(
        std::ranges::partition_point(epochs, [](const Epoch& each) { return each.is_decided && !each.sms.empty(); }) -
        epochs.begin());
}

int LoopPane::paused_blocks() const {
    const Run& run = stage_.run();
    return static_cast<int>(std::ranges::count_if(resident_blocks(run, stage_.runner.sm(), shown_cycle()),
                                                  [&](int block) { return is_paused(run, block, shown_cycle()); }));
}

void LoopPane::counters(Painter& painter, QRectF room) const {
    const SmEpoch before =
        epoch_index() > 0 ? stage_.run().epochs[epoch_index() - 1].sms[stage_.runner.sm()] : SmEpoch{};
    const bool is_dyncta = scenario().policy == Policy::Dyncta;
    const double most = is_dyncta ? scenario().dyncta.period : std::min(64, stage_.run().plan->gpu.arch.warp_slots());
    const double pitch = room.height() / 4;
    const auto row = [&](const QString& name, const QString& meaning, double was, double is, WarpState color) {
        QRectF line = take_top(room, pitch - 4, 4);
        const double value = std::lerp(was, is, progress_of(0));
        painter.explain(line, name + '\n' + meaning);
        painter.text(take_top(line, 16, 1), name, {12});
        painter.meter(line, value / most, painter.look.state(color), decimal(value, is_dyncta ? 0 : 1));
    };
    if (is_dyncta) {
        row(tr("Idle cycles"), tr("Cycles with no live warp outside a barrier."), before.delays.idle, sm().delays.idle,
            WarpState::Fetch);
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

void LoopPane::decision(Painter& painter, QRectF room) const {
    const bool is_dyncta = scenario().policy == Policy::Dyncta;
    const int rules = is_dyncta ? 3 : 5;
    const int fired = is_dyncta ? static_cast<int>(sm().rule) : static_cast<int>(sm().diagnosis);
    const int rows = std::max(rules, fired + 1);
    const double pitch = std::min(26.0, (room.height() - 24) / rows);
    for (int i = 0; i < rows; ++i) {
        const bool is_fired = i == fired && lit_stage() >= 1;
        const QString text = is_dyncta ? PolicyText::rule(static_cast<DynctaRule>(i), scenario().dyncta)
                                       : PolicyText::rule(static_cast<Diagnosis>(i), scenario().equalizer,
                                                          sm().warps_per_block, is_fired ? &sm() : nullptr);
        QRectF row = take_top(room, is_fired ? pitch + 20 : pitch);
        if (!is_fired) {
            painter.text(row.adjusted(4, 0, 0, 0), text, painter.muted());
            continue;
        }
        painter.box(row.adjusted(-4, 0, 4, 0), painter.colors.page, 6, painter.colors.accent);
        row.adjust(4, 3, 0, -3);
        painter.text(take_top(row, row.height() / 2), text, {12, painter.colors.accent, true});
        painter.text(row, PolicyText::action(sm().action), {12});
    }
}

void LoopPane::blocks(Painter& painter, QRectF room) const {
    const Run& run = stage_.run();
    const int limit = run.plan->block_limit();
    const int patience = scenario().equalizer.patience;
    QString remark = tr("target stays at %1").arg(sm().target);
    if (sm().action.blocks != 0 && is_equalizer(scenario().policy))
        remark = tr("asked in %1 of %2 epochs in a row").arg(sm().streak).arg(patience);
    if (sm().action.blocks < 0 && sm().target == 1) remark = tr("can't go below one block");
    if (sm().action.blocks > 0 && sm().target == limit) remark = tr("no room for another block");
    if (sm().next_target != sm().target)
        remark = tr("target goes from %1 to %2").arg(sm().target).arg(sm().next_target);
    const std::vector<int> resident = resident_blocks(run, stage_.runner.sm(), shown_cycle());
    painter.text(take_bottom(room, 17), lit_stage() >= 2 ? remark : QString(), painter.muted());
    painter.text(take_bottom(room, 18, 4),
                 tr("%1 running, %2 paused").arg(count_of(resident) - paused_blocks()).arg(paused_blocks()),
                 {13, {}, true});

    const Tiling block_slots(room.adjusted(0, 0, 4, 0), limit, 1.15);
    for (int block_slot = 0; block_slot < limit; ++block_slot)
        painter.box(block_slots.cell(block_slot, 4), painter.colors.well, 5, painter.colors.line);
    for (int i = 0; i < std::min(limit, count_of(resident)); ++i) {
        const BlockRecord& block = run.blocks[resident[i]];
        const QRectF cell = block_slots.cell(i, 4);
        const QColor color = Look::block(block.block_slot);
        const bool paused = is_paused(run, resident[i], shown_cycle());
        painter.box(cell, paused ? painter.colors.page : color, 5, color);
        if (paused) painter.hatch(cell.adjusted(2, 2, -2, -2), painter.colors.muted);
        if (cell.width() > 30 && !paused)
            painter.text(cell, QString::number(block.id), {12, Look::text_color_on(color), true, Qt::AlignHCenter});
        painter.explain(cell, paused
                                  ? tr("Block %1 is paused: it keeps its resources and issues nothing.").arg(block.id)
                                  : tr("Block %1 is running.").arg(block.id));
    }
}

void LoopPane::votes(Painter& painter, QRectF room) const {
    if (!is_equalizer(scenario().policy)) {
        painter.paragraph(room,
                          tr("DYNCTA has no vote: each SM sets its own block count, and the clocks stay as they are."),
                          painter.muted());
        return;
    }
    const std::vector<SmEpoch>& sms = epoch().sms;
    const Tiling halves(room.adjusted(0, 0, 0, 4), 1, 2);
    for (const bool is_core : {true, false}) {
        QRectF half = halves.cell(is_core ? 0 : 1, 0).adjusted(0, 0, 0, -4);
        const int level = is_core ? epoch().core_level : epoch().memory_level;
        const auto push = [&](const SmEpoch& each) {
            return push_of(is_core ? each.action.core : each.action.memory, level);
        };
        const auto up = std::ranges::count(sms, 1, push);
        const auto down = std::ranges::count(sms, -1, push);
        const QString tally =
            (up >= down ? tr("%1 of %2 vote up") : tr("%1 of %2 vote down")).arg(std::max(up, down)).arg(sms.size());
        const QString clock = is_core ? tr("Core") : tr("Memory");
        painter.text(take_top(half, 17, 2),
                     lit_stage() < 3 ? clock : clock + ": " + (up + down == 0 ? tr("all vote to stay") : tally),
                     {12, {}, true});
        const Tiling dots(half, count_of(sms), 1, 26);
        for (int i = 0; i < count_of(sms); ++i) {
            const QRectF dot = dots.cell(i, dots.size.width() > 10 ? 3 : 1);
            const bool is_cast = i < progress_of(3) * count_of(sms);
            const int vote = is_cast ? push(sms[i]) : 0;
            const QColor color = vote == 0 ? painter.colors.line : Look::series(vote > 0 ? 0 : 1);
            painter.box(dot, color, dot.width() / 2);
            if (is_cast && dot.width() > 12)
                painter.text(dot, QStringList{"↓", "=", "↑"}[vote + 1],
                             {12, Look::text_color_on(color), true, Qt::AlignHCenter});
        }
        painter.explain(half,
                        tr("One vote per SM. A clock is chip-wide, so it moves only when a majority agrees, by one "
                           "of three levels."));
    }
}

QString LoopPane::outcome() const {
    if (lit_stage() < 4)
        return tr("5  This epoch: block target %1, core %2, memory %3")
            .arg(sm().target)
            .arg(percent(epoch().clocks.core), percent(epoch().clocks.memory));
    return tr("5  Next epoch: block target %1, core %2, memory %3")
        .arg(sm().next_target)
        .arg(percent(epoch().next_clocks.core), percent(epoch().next_clocks.memory));
}

void LoopPane::draw(Painter& painter) const {
    if (epoch_count() == 0 || scenario().policy == Policy::None) {
        painter.text(painter.card(tr("The policy's loop")), tr("Nothing to show for this run."),
                     painter.muted(14, Qt::AlignHCenter));
        return;
    }
    QRectF room = painter.area;
    const QRectF foot = take_bottom(room, 26, 8);
    constexpr double gap = 22;
    const Tiling cards(room.adjusted(0, 0, gap, 0), 4, 1);
    const QStringList titles{tr("1  Count, on SM %1").arg(stage_.runner.sm()), tr("2  Decide"), tr("3  Adjust blocks"),
                             tr("4  Vote on clocks")};
    constexpr std::array bodies{&LoopPane::counters, &LoopPane::decision, &LoopPane::blocks, &LoopPane::votes};
    const auto frame = [&](const QRectF& in, int stage, double radius) {
        painter.box(in, stage == lit_stage() ? painter.colors.accent_wash : painter.colors.page, radius,
                    painter.colors.line);
        if (stage == lit_stage()) painter.outline(in.adjusted(1, 1, -1, -1), painter.colors.accent, radius);
    };
    for (int i = 0; i < 4; ++i) {
        const QRectF card = cards.cell(i, 0).adjusted(0, 0, -gap, 0);
        frame(card, i, 9);
        QRectF inside = card.adjusted(13, 7, -13, -9);
        painter.text(take_top(inside, 24, 3), titles[i], {14, {}, true});
        (this->*bodies[i])(painter, inside);
        const QPointF tip(card.right() + 15, card.center().y());
        for (const double rise : {-7.0, 7.0}) {
            if (i < 3) painter.line(tip + QPointF(-8, rise), tip, painter.colors.muted, 2);
        }
        if (i == 0 || i == 3)
            painter.line({card.center().x(), card.bottom()}, {card.center().x(), foot.center().y()},
                         painter.colors.muted, 1.5);
    }
    const double reach = (cards.size.width() - gap) / 2;
    painter.line({reach, foot.center().y()}, {foot.right() - reach, foot.center().y()}, painter.colors.muted, 1.5);
    const double margin = (foot.width() - Painter::width_of(outcome(), {13, {}, true}) - 40) / 2;
    frame(foot.adjusted(margin, 0, -margin, 0), 4, 13);
    painter.text(foot, outcome(), {13, {}, true, Qt::AlignHCenter});
}

}  // namespace warpglass

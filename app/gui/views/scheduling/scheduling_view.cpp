#include "app/gui/views/scheduling/scheduling_view.h"

#include <algorithm>
#include <numeric>

#include "app/common/qt_text.h"
#include "app/gui/views/scheduling/access_pane.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

SchedulingView::SchedulingView(Stage& stage) : View(stage), rows_(stage) {
    Canvas* rows = pane(tr("Warps over time"), tr("A row per warp, coloured by what it does in each cycle"),
                        [this](Painter& painter) { rows_.draw(painter); });
    rows->on_wheel = [this](double notches) { rows_.zoom(notches); };
    Canvas* now = pane(tr("This cycle"), tr("Active, eligible and issued warps"),
                       [this](Painter& painter) { draw_counts(painter); });
    Canvas* spent = pane(tr("Where the warps spent the run"), tr("The share of each state, and achieved occupancy"),
                         [this](Painter& painter) { draw_breakdown(painter); });
    Canvas* access = pane(tr("Memory access"), tr("One access's lanes on cache lines or banks"),
                          [this](Painter& painter) { AccessPane::draw(painter, stage_); });
    for (Canvas* card : {now, spent, access}) card->set_height(120);
    fill(*this, stack(Qt::Vertical,
                      {{rows, 1}, {stack(Qt::Horizontal, {{extra(now), 24}, {spent, 40}, {extra(access), 36}}), 0}}));
}

void SchedulingView::refresh() {
    if (is_ready()) summary_ = summarize(stage_.run());
    follow_cursor();
}

void SchedulingView::follow_cursor() {
    if (is_ready()) stage_.runner.need_sm_log_at(std::min(stage_.now(), stage_.run().cycles - 1));
    update();
}

SchedulingView::Counts SchedulingView::counts() const {
    const SmLog* log = stage_.runner.sm_log();
    if (log == nullptr) return {};
    const auto census = log->census(stage_.now());
    return {std::accumulate(census.values.begin(), census.values.end(), 0),
            census[WarpState::Eligible] + census[WarpState::Issued], census[WarpState::Issued]};
}

void SchedulingView::draw_counts(Painter& painter) const {
    QRectF room = painter.card(tr("This cycle"));
    const bool is_known = rows_.gap().isEmpty();
    const Counts now = counts();
    const LaunchPlan& launch = stage_.run().plan->launches.front();
    const int most = std::max(now.active, launch.block_limit * launch.occupancy.warps_per_block);
    const auto row = [&](const QString& name, const QString& meaning, int count, WarpState color) {
        QRectF line = take_top(room, 19, 7);
        painter.explain(line, meaning);
        painter.text(take_left(line, 68), name);
        painter.meter(line, share(count, most), painter.look.state(color), is_known ? QString::number(count) : "?");
    };
    row(tr("Active"), Glossary::tip("active"), now.active, WarpState::Fetch);
    row(tr("Eligible"), Glossary::tip("eligible"), now.eligible, WarpState::Eligible);
    row(tr("Issued"), Glossary::tip("issued"), now.issued, WarpState::Issued);
}

void SchedulingView::draw_breakdown(Painter& painter) const {
    QRectF room = painter.card(tr("Where the warps spent the run"));
    const QRectF bar = take_top(room, 30, 3);
    const QRectF labels = take_top(room, 16, 8);
    double x = bar.left();
    for (const WarpState state : every<WarpState>()) {
        const double part = share(summary_.states[state], summary_.resident_warp_cycles);
        const QRectF piece(x, bar.top(), bar.width() * part, bar.height());
        const QColor color = painter.look.state(state);
        painter.box(piece.adjusted(0, 0, piece.width() > 2 ? -1 : 0, 0), color, 0);
        if (piece.width() > Painter::width_of(Terms::name(state), {11}) + 4)
            painter.text(piece, Terms::name(state), {11, Look::text_color_on(color), false, Qt::AlignHCenter});
        if (piece.width() > 24)
            painter.text({x - 4, labels.top(), piece.width() + 8, labels.height()}, brief(part * 100, 0) + '%',
                         painter.muted(12, Qt::AlignHCenter));
        painter.explain(piece, Terms::name(state) + ' ' + percent(part) + '\n' + Terms::meaning(state));
        x = piece.right();
    }
    painter.explain(room, Glossary::tip("achieved-occupancy"));
    painter.text(room, tr("Occupancy: %1 achieved, %2 theoretical")
                           .arg(percent(summary_.achieved_occupancy), percent(summary_.theoretical_occupancy)));
}

Headline SchedulingView::headline() const {
    constexpr std::array stalls{WarpState::Fetch,   WarpState::Memory,    WarpState::Execution,
                                WarpState::Barrier, WarpState::Throttled, WarpState::Paused};
    const WarpState worst = std::ranges::max(stalls, {}, [&](WarpState state) { return summary_.states[state]; });
    const QStringList reasons{tr("warps wait for instructions"),    tr("warps wait for memory"),
                              tr("warps wait for earlier results"), tr("warps wait at barriers"),
                              tr("the units they need are full"),   tr("blocks are paused")};
    const QString used = brief(summary_.issue_slot_use * 100, 0) + '%';
    const Counts now = counts();
    Headline headline{
        tr("%1 of issue slots are used: %2")
            .arg(used, reasons[static_cast<int>(worst) - static_cast<int>(WarpState::Fetch)]),
        tr("In this cycle: %1 active, %2 eligible, %3 issued.").arg(now.active).arg(now.eligible).arg(now.issued)};
    if (const QString gap = rows_.gap(); !gap.isEmpty()) headline.detail = gap;
    const bool has_room = summary_.theoretical_occupancy < 1 &&
                          summary_.states[WarpState::Throttled] * 10 < summary_.resident_warp_cycles;
    if (summary_.issue_slot_use >= 0.8) {
        headline.title = tr("%1 of issue slots are used: while one warp waits, others run").arg(used);
    } else if (has_room && (worst == WarpState::Memory || worst == WarpState::Execution)) {
        headline.detail += ' ' + tr("More resident warps could hide the wait.");
    }
    return headline;
}

double SchedulingView::next_issue(double from) const {
    const SmLog* log = stage_.runner.sm_log();
    const auto after = static_cast<Cycle>(from);
    if (log == nullptr || !log->covers(after)) return from + 1;
    Cycle next = log->to;
    for (int slot = 0; slot < count_of(log->slots); ++slot) {
        const std::vector<Span>& spans = log->slots[slot];
        for (int i = log->span_at(slot, after) + 1; i < count_of(spans) && spans[i].start < next; ++i) {
            if (spans[i].state == WarpState::Issued) next = spans[i].start;
        }
    }
    return static_cast<double>(next);
}

Timeline SchedulingView::timeline() const {
    return {.cycles = static_cast<double>(stage_.run().cycles),
            .steps_per_second = 8,
            .next_event = [this](double from) { return next_issue(from); },
            .haste =
                [this](double at) {
                    const auto [first, last] = rows_.window();
                    return std::max({1.0, (next_issue(at) - at) / 5, (last - first) / 160});
                }};
}

double SchedulingView::telling_position() const {
    if (rows_.shows_whole_run()) return static_cast<double>(stage_.run().cycles) * 0.5;
    return std::min(next_issue(0) + 90, static_cast<double>(stage_.run().cycles) * 0.7);
}

}  // namespace warpglass

#include "app/gui/views/scheduling/warp_rows.h"

#include <algorithm>
#include <set>

#include "app/common/qt_text.h"
#include "app/gui/views/scheduling/warp_text.h"
#include "app/gui/widgets/terms.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr double label_width = 122;

double row_gap(double pitch) {
    if (pitch > 12) return 4;
    return pitch > 5 ? 1 : 0;
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `cycles`.
Cycle round_step(double cycles) {
    for (Cycle decade = 1;; decade *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (static_cast<double>(decade * factor) >= cycles) return decade * factor;
        }
    }
}

}  // namespace

void WarpRows::zoom(double notches) {
    if (stage_.snapshot().run)
        span_ = std::clamp(std::min(span_, whole_run()) * std::pow(0.7, notches), 4.0, whole_run());
}

std::pair<double, double> WarpRows::window() const {
    const double span = std::min(span_, whole_run());
    double first = stage_.cycle - 0.6 * span;
    // An SM can wait hundreds of cycles for a kernel's code, which would fill the window with grey.
    const SmLog* shown = stage_.snapshot().sm_log.get();
    if (shown != nullptr && shown->from == 0)
        first = std::max(first, static_cast<double>(next_issue(*shown, all_slots, -1)) - span * 0.05);
    first = std::clamp(first, 0.0, whole_run() - span);
    return {first, first + span};
}

std::vector<int> WarpRows::shown_slots() const {
    const Run& run = stage_.run();
    std::vector<int> slots;
    for (const int slot : Bits(used_slots(run, stage_.snapshot().sm))) slots.push_back(slot);
    if (groups_by_scheduler_)
        std::ranges::stable_sort(slots, {}, [&](int slot) { return slot % run.plan->gpu.arch.schedulers; });
    return slots;
}

void WarpRows::draw_legend(Painter& painter, QRectF row) const {
    const Scenario& scenario = stage_.run().plan->scenario;
    const bool is_tight = row.width() < 640;
    const TextStyle style = painter.muted(is_tight ? 10 : 12);
    const double swatch = style.size;
    for (const WarpState state : every<WarpState>()) {
        if (state == WarpState::Paused && scenario.policy == Policy::None) continue;
        if (state == WarpState::HeldBack && scenario.scheduler != SchedulerKind::Ccws) continue;
        QRectF entry = take_left(row, Painter::width_of(Terms::name(state), style) + swatch + 4, is_tight ? 3 : 14);
        painter.explain(entry, Terms::name(state) + '\n' + Terms::meaning(state));
        painter.box(take_left(entry, swatch, 3).adjusted(0, 2, 0, -2), painter.look.state(state), 2);
        painter.text(entry, Terms::name(state), style);
    }
}

void WarpRows::draw_labels(Painter& painter, const QRectF& column, const std::vector<int>& slots) const {
    const Run& run = stage_.run();
    const std::vector<int> resident =
        resident_blocks(run, stage_.snapshot().sm, std::min(stage_.now(), run.cycles - 1));
    const double pitch = column.height() / count_of(slots);
    QString last_group;
    double free_from = column.top();
    for (int i = 0; i < count_of(slots); ++i) {
        QRectF row(column.left(), column.top() + i * pitch, column.width(), pitch);
        const auto holder = std::ranges::find_if(
            resident, [&](int block) { return (run.blocks[block].slots & warp_bit(slots[i])) != 0; });
        if (holder == resident.end()) continue;
        const BlockRecord& block = run.blocks[*holder];
        painter.box(take_left(row, 6, 6).adjusted(0, 0, 0, -row_gap(pitch)), Look::block(block.block_slot), 0);
        const QString group = groups_by_scheduler_ ? tr("scheduler %1").arg(slots[i] % run.plan->gpu.arch.schedulers)
                                                   : tr("block %1").arg(block.id);
        if (pitch >= 13) {
            painter.text(row, tr("block %1, warp %2").arg(block.id).arg(warp_in_block(block, slots[i])), {12});
        } else if (group != last_group && row.top() >= free_from) {
            painter.text({row.left(), row.top(), row.width(), 12}, group, {12});
            free_from = row.top() + 12;
        }
        last_group = group;
    }
}

void WarpRows::draw_row(Painter& painter, const QRectF& row, const Scale& scale, int slot) const {
    const auto stride = static_cast<Cycle>(3 / scale.pixels_per_cycle);
    const Cycle last = std::min(scale.to, log().to);
    const double gap = scale.pixels_per_cycle > 5 ? 1 : 0;
    for (Cycle at = std::max(scale.from, log().from); at < last;) {
        // Zoomed out, many spans share a pixel, and one of them stands for all.
        const auto [state, lasts] = log().stretch_at(slot, at, stride > 1 ? at + stride : last);
        const Cycle end = std::min(std::max(lasts, at + std::max<Cycle>(stride, 1)), last);
        const double left = std::max(scale.x(static_cast<double>(at)), row.left());
        const double right = std::min(scale.x(static_cast<double>(end)), row.right());
        const QRectF cell(left, row.top(), right - left - gap, row.height());
        at = end;
        if (state == WarpState::Absent) continue;
        const QColor color = painter.look.state(state);
        painter.box(cell, color, 0);
        if (cell.width() > 58 && cell.height() >= 12)
            painter.text(cell, Terms::name(state), {11, Look::text_color_on(color), false, Qt::AlignHCenter});
    }
}

void WarpRows::draw_rows(Painter& painter, const QRectF& room, const Scale& scale, const std::vector<int>& slots) {
    const double pitch = room.height() / count_of(slots);
    for (int i = 0; i < count_of(slots); ++i) {
        const QRectF row(room.left(), room.top() + i * pitch, room.width(), pitch);
        draw_row(painter, row.adjusted(0, 0, 0, -row_gap(pitch)), scale, slots[i]);
        painter.spot({row, [this, scale, slot = slots[i]](QPointF at) { return tip(slot, scale.cycle(at.x())); },
                      [this, scale, slot = slots[i]](QPointF at) { choose(slot, scale.cycle(at.x())); }});
    }
}

void WarpRows::draw_issue_slots(Painter& painter, const QRectF& track, const Scale& scale) const {
    const Architecture& arch = stage_.run().plan->gpu.arch;
    const Cycle stride = std::max<Cycle>(1, static_cast<Cycle>(3 / scale.pixels_per_cycle));
    const double pitch = track.height() / arch.schedulers;
    double width = static_cast<double>(stride) * scale.pixels_per_cycle;
    if (width > 5) width -= 1;
    const Cycle first = std::max(scale.from, log().from) / stride * stride;
    for (int scheduler = 0; scheduler < arch.schedulers; ++scheduler) {
        const WarpMask slots = slots_of_scheduler(arch, scheduler);
        for (Cycle at = first; at < std::min(scale.to, log().to); at += stride) {
            const QRectF cell(scale.x(static_cast<double>(at)), track.top() + scheduler * pitch, width, pitch - 1);
            const bool is_used = issuing_slot(log(), slots, at).has_value();
            painter.box(cell & track, is_used ? painter.look.state(WarpState::Issued) : painter.colors.line, 0);
        }
    }
    painter.explain(track, tr("A row per scheduler: green where it issued, grey where no warp was eligible."));
}

void WarpRows::draw_streams(Painter& painter, QRectF& room) const {
    const Run& run = stage_.run();
    std::set<int> streams;
    for (const LaunchPlan& launch : run.plan->launches) streams.insert(launch.stream);
    for (const int stream : streams) {
        QRectF row = take_top(room, std::min(16.0, 80.0 / count_of(streams)), 2);
        painter.text(take_left(row, label_width), tr("stream %1").arg(stream),
                     {.size = std::min(12.0, row.height()), .is_bold = true});
        painter.box(row, painter.colors.well, 2);
        const auto x_of = [&](Cycle cycle) {
            return row.left() + row.width() * share(std::min(cycle, run.cycles), whole_run());
        };
        for (int i = 0; i < count_of(run.launches); ++i) {
            if (run.plan->launches[i].stream != stream) continue;
            const QRectF bar(QPointF(x_of(run.launches[i].start), row.top()),
                             QPointF(x_of(run.launches[i].end) - 1, row.bottom()));
            painter.chip(bar, Look::block(i), Terms::kernel_name(run.plan->scenario.launches[i]), 2, 11);
        }
        painter.line({x_of(stage_.now()), row.top()}, {x_of(stage_.now()), row.bottom()}, painter.colors.text, 2);
        painter.explain(row, tr("The stream's kernels over the whole run"));
    }
    take_top(room, 4);
}

void WarpRows::draw_axis(Painter& painter, const QRectF& row, const Scale& scale) {
    const Cycle step = round_step(70 / scale.pixels_per_cycle);
    for (Cycle at = round_up(scale.from, step); at <= scale.to; at += step) {
        const double x = scale.x(static_cast<double>(at));
        if (x >= row.left() - 1 && x <= row.right() - 10)
            painter.text({x - 40, row.top(), 80, row.height()}, grouped(at), painter.muted(11, Qt::AlignHCenter));
    }
}

/// What lies after it is veiled.
void WarpRows::draw_cursor(Painter& painter, const QRectF& track, const Scale& scale) const {
    const double cycle = stage_.look.has_motion() ? stage_.cycle : std::floor(stage_.cycle);
    const double x = std::clamp(scale.x(cycle + 1), track.left(), track.right());
    const bool shows_all = static_cast<double>(scale.to - scale.from) >= whole_run();
    painter.box({QPointF(x, track.top()), track.bottomRight() + QPointF(1, 0)},
                with_alpha(painter.colors.page, shows_all ? 0.27 : 0.55), 0);
    painter.line({x, track.top() - 2}, {x, track.bottom() + 2}, painter.colors.text, 2);
}

QString WarpRows::tip(int slot, Cycle cycle) const {
    const std::optional<WarpMoment> warp = warp_moment(stage_.run(), log(), slot, cycle);
    return warp ? WarpText::tip(stage_.run(), *warp, cycle) : tr("No warp runs in this slot.");
}

void WarpRows::choose(int slot, Cycle cycle) {
    const std::optional<int> holder = block_in_slot(stage_.run(), stage_.snapshot().sm, slot, cycle);
    if (holder) {
        const BlockRecord block = stage_.run().blocks[*holder];
        constexpr Cycle long_life = 20'000;  // a log from the block's start might not reach this far
        const Cycle from = cycle - block.start > long_life ? cycle - long_life / 10 : 0;
        stage_.follow({block.launch, block.id, warp_in_block(block, slot)}, from);
    }
    stage_.seek(static_cast<double>(cycle));
}

void WarpRows::draw(Painter& painter) {
    QRectF room = painter.area.adjusted(0, 0, -1, 0);
    QRectF legend = take_top(room, 16, 6);
    if (legend.width() > 760) take_left(legend, label_width);
    draw_legend(painter, legend);
    if (stage_.run().launches.size() > 1) draw_streams(painter, room);
    const std::vector<int> slots = shown_slots();
    if (room.width() < label_width + 1 || slots.empty()) return;  // the scale needs a width

    QRectF labels = take_left(room, label_width);
    const auto [first, last] = window();
    const Scale scale{.first = first,
                      .left = room.left(),
                      .pixels_per_cycle = room.width() / (last - first),
                      .from = static_cast<Cycle>(first),
                      .to = static_cast<Cycle>(std::ceil(last))};
    draw_axis(painter, take_bottom(room, 14, 2), scale);
    painter.text(take_bottom(labels, 14, 2), tr("model cycle"), painter.muted(11));
    const QRectF track = room;
    const QRectF issue_track = take_bottom(room, 20, 6);
    painter.text(take_bottom(labels, 20, 6), tr("Issue slots"), {.size = 12, .is_bold = true});

    room.setHeight(std::min(room.height(), 80.0 * count_of(slots)));
    labels.setHeight(room.height());
    draw_labels(painter, labels, slots);
    painter.device.setRenderHint(QPainter::Antialiasing, false);
    draw_rows(painter, room, scale, slots);
    draw_issue_slots(painter, issue_track, scale);
    painter.device.setRenderHint(QPainter::Antialiasing);
    draw_cursor(painter, track, scale);
}

}  // namespace warpglass

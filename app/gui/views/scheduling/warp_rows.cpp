#include "app/gui/views/scheduling/warp_rows.h"

#include <algorithm>
#include <set>

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

int warp_in_block(const BlockRecord& block, int slot) { return std::popcount(block.slots & first_warps(slot)); }

}  // namespace

void WarpRows::zoom(double notches) {
    if (stage_.runner.run())
        span_ = std::clamp(std::min(span_, whole_run()) * std::pow(0.7, notches), 4.0, whole_run());
}

std::pair<double, double> WarpRows::window() const {
    const double span = std::min(span_, whole_run());
    const double first = std::clamp(stage_.cycle - 0.6 * span, 0.0, whole_run() - span);
    return {first, first + span};
}

std::vector<int> WarpRows::shown_slots() const {
    const Run& run = stage_.run();
    WarpMask used = 0;
    for (const int block : run.sm_blocks[stage_.runner.sm()]) used |= run.blocks[block].slots;
    std::vector<int> slots;
    for (const int slot : Bits(used)) slots.push_back(slot);
    if (groups_by_scheduler_)
        std::ranges::stable_sort(slots, {}, [&](int slot) { return slot % run.plan->gpu.arch.schedulers; });
    return slots;
}

void WarpRows::draw_controls(Painter& painter) {
    Runner& runner = stage_.runner;
    const int sms = count_of(stage_.run().sms);
    painter.link(tr("Whole run"), [this] { set_whole_run(true); });
    painter.link("+", [this] { zoom(2); }, false, tr("Zoom in; the wheel does too"));
    painter.link("−", [this] { zoom(-2); }, false, tr("Zoom out"));
    painter.link(
        tr("Shuffle"), [this] { stage_.document.edit([](Scenario& scenario) { ++scenario.seed; }); }, false,
        tr("Reorder the blocks and warps. CUDA promises no order, and the results don't change."));
    if (stage_.run().plan->gpu.arch.schedulers > 1 && painter.area.width() > 600) {
        painter.link(groups_by_scheduler_ ? tr("Group by block") : tr("Group by scheduler"),
                     [this] { groups_by_scheduler_ = !groups_by_scheduler_; });
    }
    painter.link(
        tr("SM ›"), [&runner, sms] { runner.show_sm((runner.sm() + 1) % sms); }, false,
        tr("The next SM. The Occupancy tab's chip picks any."));
    painter.link("‹", [&runner, sms] { runner.show_sm((runner.sm() + sms - 1) % sms); }, false, tr("The previous SM"));
}

void WarpRows::draw_legend(Painter& painter, QRectF row) {
    const bool is_tight = row.width() < 640;
    for (const WarpState state : every<WarpState>()) {
        const TextStyle style = painter.muted(is_tight ? 10 : 12);
        QRectF entry =
            take_left(row, Painter::width_of(Terms::name(state), style) + (is_tight ? 12 : 17), is_tight ? 3 : 14);
        painter.explain(entry, Terms::name(state) + '\n' + Terms::meaning(state));
        painter.box(take_left(entry, is_tight ? 9 : 12, is_tight ? 2 : 4).adjusted(0, 2, 0, -2),
                    painter.look.state(state), 2);
        painter.text(entry, Terms::name(state), style);
    }
}

void WarpRows::draw_labels(Painter& painter, const QRectF& column, const std::vector<int>& slots) const {
    const Run& run = stage_.run();
    const std::vector<int> resident = resident_blocks(run, stage_.runner.sm(), std::min(stage_.now(), run.cycles - 1));
    const double pitch = column.height() / count_of(slots);
    QString last_group;
    double free_from = column.top();
    for (int i = 0; i < count_of(slots); ++i) {
        QRectF row(column.left(), column.top() + i * pitch, column.width(), pitch);
        const auto holder = std::ranges::find_if(
            resident, [&](int block) { return (run.blocks[block].slots & warp_bit(slots[i])) != 0; });
        if (holder == resident.end()) continue;
        const BlockRecord& block = run.blocks[*holder];
        painter.box(take_left(row, 6, 6).adjusted(0, 0, 0, pitch > 8 ? -2 : 0), Look::block(block.block_slot), 0);
        const QString group = groups_by_scheduler_ ? tr("scheduler %1").arg(slots[i] % run.plan->gpu.arch.schedulers)
                                                   : tr("block %1").arg(block.id);
        if (pitch >= 13) {
            painter.text(row, tr("block %1, warp %2").arg(block.id).arg(warp_in_block(block, slots[i])), {12});
        } else if (std::exchange(last_group, group) != group && row.top() >= free_from) {
            painter.text({row.left(), row.top(), row.width(), 12}, group, {12});
            free_from = row.top() + 12;
        }
    }
}

void WarpRows::draw_row(Painter& painter, const QRectF& row, const Scale& scale, const SmLog& log, int slot) {
    const auto stride = static_cast<Cycle>(3 / scale.pixels_per_cycle);
    const Cycle last = std::min(scale.to, log.to);

    for (Cycle at = std::max(scale.from, log.from); at < last;) {
        // Zoomed out, many spans share a pixel, and one of them stands for all.
        const auto [state, lasts] = log.stretch_at(slot, at, stride > 1 ? at + stride : last);
        const Cycle end = std::min(std::max(lasts, at + std::max<Cycle>(stride, 1)), last);
        const double left = std::max(scale.x(static_cast<double>(at)), row.left());
        const QRectF cell(left, row.top(), std::min(scale.x(static_cast<double>(end)), row.right()) - left,
                          row.height());
        at = end;
        if (state == WarpState::Absent) continue;
        const QColor color = painter.look.state(state);
        painter.box(scale.pixels_per_cycle > 5 ? cell.adjusted(0, 0, -1, 0) : cell, color, 0);
        if (cell.width() > 58 && cell.height() >= 12)
            painter.text(cell, Terms::name(state), {11, Look::text_color_on(color), false, Qt::AlignHCenter});
    }
}

void WarpRows::draw_issue_slots(Painter& painter, const QRectF& track, const Scale& scale, const SmLog& log) const {
    const int schedulers = stage_.run().plan->gpu.arch.schedulers;
    const Cycle stride = std::max<Cycle>(1, static_cast<Cycle>(3 / scale.pixels_per_cycle));
    const double pitch = track.height() / schedulers;
    for (Cycle at = std::max(scale.from, log.from) / stride * stride; at < std::min(scale.to, log.to); at += stride) {
        unsigned used = 0;
        for (int slot = 0; slot < count_of(log.slots); ++slot) {
            const int span = log.span_at(slot, at);
            if (span >= 0 && log.slots[slot][span].state == WarpState::Issued) used |= 1U << (slot % schedulers);
        }
        const double width = static_cast<double>(stride) * scale.pixels_per_cycle;
        for (int scheduler = 0; scheduler < schedulers; ++scheduler) {
            const QRectF cell(scale.x(static_cast<double>(at)), track.top() + scheduler * pitch,
                              width > 5 ? width - 1 : width, pitch - 1);
            painter.box(cell & track,
                        (used >> scheduler & 1) != 0 ? painter.look.state(WarpState::Issued) : painter.colors.line, 0);
        }
    }
    painter.explain(track, tr("A row per scheduler: green where it issued, grey where no warp was eligible."));
}

void WarpRows::draw_streams(Painter& painter, QRectF& room, double label_width) const {
    const Run& run = stage_.run();
    std::set<int> streams;
    for (const LaunchPlan& launch : run.plan->launches) streams.insert(launch.stream);
    for (const int stream : streams) {
        QRectF row = take_top(room, std::min(16.0, 80.0 / count_of(streams)), 2);
        painter.text(take_left(row, label_width), tr("stream %1").arg(stream),
                     {std::min(12.0, row.height()), {}, true});
        painter.box(row, painter.colors.well, 2);
        const auto x_of = [&](Cycle cycle) {
            return row.left() + row.width() * share(std::min(cycle, run.cycles), whole_run());
        };
        for (int i = 0; i < count_of(run.launches); ++i) {
            if (run.plan->launches[i].stream != stream) continue;
            const QRectF bar(QPointF(x_of(run.launches[i].start), row.top()),
                             QPointF(x_of(run.launches[i].end) - 1, row.bottom()));
            painter.box(bar, Look::block(i), 2);
            painter.text(bar.adjusted(4, 0, 0, 0), Terms::kernel_name(run.plan->scenario.launches[i]),
                         {11, Look::text_color_on(Look::block(i))});
        }
        painter.line({x_of(stage_.now()), row.top()}, {x_of(stage_.now()), row.bottom()}, painter.colors.text, 2);
        painter.explain(row, tr("The stream's kernels over the whole run"));
    }
    take_top(room, 4);
}

void WarpRows::draw_axis(Painter& painter, const QRectF& row, const Scale& scale) {
    Cycle step = 1;
    for (int i = 0; static_cast<double>(step) * scale.pixels_per_cycle < 70; ++i)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    for (Cycle at = round_up(scale.from, step); at <= scale.to; at += step) {
        const double x = scale.x(static_cast<double>(at));
        if (x >= row.left() - 1 && x <= row.right() - 10)
            painter.text({x - 40, row.top(), 80, row.height()}, grouped(at), painter.muted(11, Qt::AlignHCenter));
    }
}

QString WarpRows::tip(int slot, Cycle cycle) const {
    const Run& run = stage_.run();
    const SmLog* log = stage_.runner.sm_log();
    const auto holder = block_in_slot(run, stage_.runner.sm(), slot, cycle);
    if (log == nullptr || !holder || log->state_at(slot, cycle) == WarpState::Absent)
        return tr("No warp runs in this slot.");
    const BlockRecord& block = run.blocks[*holder];
    const ptx::Kernel& kernel = *run.plan->launches[block.launch].kernel;
    const int index = log->span_at(slot, cycle);
    const Span& span = log->slots[slot][index];
    const auto [state, end] = log->stretch_at(slot, cycle, log->to);
    const auto pc = static_cast<int>(span.pc);
    const bool waits = span.state >= WarpState::Memory && span.state <= WarpState::Barrier;
    const QString subject = waits                             ? tr("Waits for %1 on %2")
                            : span.state == WarpState::Issued ? tr("Issues %1 on %2")
                                                              : tr("Next is %1 on %2");
    QStringList lines{span.level == Level::Stores ? tr("Has ended, and waits for its stores to be acknowledged")
                                                  : subject.arg(qt(kernel.texts[pc]), Terms::line(kernel, pc))};
    lines << tr("Block %1, warp %2, cycle %3: %4 for %5 more")
                 .arg(block.id)
                 .arg(warp_in_block(block, slot))
                 .arg(grouped(cycle), Terms::name(state), grouped(end - cycle));
    const QStringList levels{{},
                             tr("The data comes from shared memory."),
                             tr("L1 hit."),
                             tr("L1 miss; the data comes from L2."),
                             tr("L1 and L2 miss; the data comes from DRAM.")};
    const QString level = levels.value(static_cast<int>(span.level));
    lines << (level.isEmpty() ? Terms::meaning(state) : level);
    return lines.join('\n');
}

void WarpRows::choose(int slot, Cycle cycle) {
    const Run& run = stage_.run();
    if (const auto holder = block_in_slot(run, stage_.runner.sm(), slot, cycle)) {
        const BlockRecord& block = run.blocks[*holder];
        constexpr Cycle long_life = 20'000;  // a log from the block's start might not reach this far
        stage_.runner.follow({block.launch, block.id, warp_in_block(block, slot)},
                             cycle - block.start > long_life ? cycle - long_life / 10 : 0);
    }
    stage_.seek(static_cast<double>(cycle));
}

QString WarpRows::gap() const {
    const SmLog* log = stage_.runner.sm_log();
    if (log != nullptr && (log->covers(stage_.now()) || stage_.now() >= stage_.run().cycles)) return {};
    return stage_.runner.is_busy() ? tr("Replaying to this cycle…") : tr("This stretch was not replayed.");
}

void WarpRows::draw(Painter& painter) {
    QRectF room = painter.card(tr("SM %1").arg(stage_.runner.sm()));
    draw_controls(painter);
    const double label_width = 122;
    draw_legend(painter, take_top(room, 16, 6).adjusted(room.width() > 760 ? label_width : 0, 0, 0, 0));
    if (stage_.run().launches.size() > 1) draw_streams(painter, room, label_width);
    if (room.width() < label_width + 1) return;  // the scale needs a width
    QRectF labels = take_left(room, label_width);
    const auto [first, last] = window();
    const Scale scale{first, room.left(), room.width() / (last - first), static_cast<Cycle>(first),
                      static_cast<Cycle>(std::ceil(last))};
    draw_axis(painter, take_bottom(room, 14, 2), scale);
    painter.text(take_bottom(labels, 14, 2), tr("model cycle"), painter.muted(11));
    const QRectF whole = room;
    const QRectF issue_track = take_bottom(room, 20, 6);
    painter.text(take_bottom(labels, 20, 6), tr("Issue slots"), {12, {}, true});

    const SmLog* log = stage_.runner.sm_log();
    const std::vector<int> slots = shown_slots();
    if (slots.empty() || !gap().isEmpty()) {
        painter.text(room, slots.empty() ? tr("This SM gets no block.") : gap(), painter.muted(14, Qt::AlignHCenter));
        return;
    }
    room.setHeight(std::min(room.height(), 80.0 * count_of(slots)));
    labels.setHeight(room.height());
    draw_labels(painter, labels, slots);
    const double pitch = room.height() / count_of(slots);
    painter.device.setRenderHint(QPainter::Antialiasing, false);
    for (int i = 0; i < count_of(slots); ++i) {
        const QRectF row(room.left(), room.top() + i * pitch, room.width(), pitch);
        draw_row(painter, row.adjusted(0, 0, 0, pitch > 12 ? -4 : pitch > 5 ? -1 : 0), scale, *log, slots[i]);
        painter.spot({row, [this, scale, slot = slots[i]](QPointF at) { return tip(slot, scale.cycle(at.x())); },
                      [this, scale, slot = slots[i]](QPointF at) { choose(slot, scale.cycle(at.x())); }});
    }
    draw_issue_slots(painter, issue_track, scale, *log);
    painter.device.setRenderHint(QPainter::Antialiasing);

    const double x =
        std::min(scale.x((stage_.look.has_motion() ? stage_.cycle : std::floor(stage_.cycle)) + 1), whole.right());
    QColor veil = painter.colors.page;
    veil.setAlpha(last - first >= whole_run() ? 70 : 175);
    painter.box({QPointF(x, whole.top()), whole.bottomRight() + QPointF(1, 0)}, veil, 0);
    painter.line({x, whole.top() - 2}, {x, whole.bottom() + 2}, painter.colors.text, 2);
}

}  // namespace warpglass

#include "app/gui/views/scheduling/inside_sm.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/scheduling/warp_text.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/terms.h"
#include "core/trace/queries.h"

namespace warpglass {
namespace {

constexpr int most_pipeline_places = 6;

QString slot_label(int slot) { return QString("w%1").arg(slot); }

/// An S from one part's right side to another's left.
QPainterPath wire(QPointF from, QPointF to) {
    const double middle = (from.x() + to.x()) / 2;
    QPainterPath path(from);
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    return path;
}

QPointF left_of(const QRectF& box) { return {box.left(), box.center().y()}; }
QPointF right_of(const QRectF& box) { return {box.right(), box.center().y()}; }

bool is_queued(const Issue& issue, Cycle now) {
    return issue.unit == Unit::LoadStore && (Cycle{issue.left_queue} > now || Cycle{issue.cycle} == now);
}

/// The units that are worth a place in the picture.
std::vector<Unit> units_of(const Plan& plan) {
    EnumArray<Unit, bool> is_used;
    for (const LaunchPlan& launch : plan.launches) {
        for (const ptx::Instruction& instruction : launch.kernel->code)
            is_used[plan.gpu.timing.unit_of(instruction.cost)] = true;
    }
    std::vector<Unit> units{Unit::Alu, Unit::Special};
    for (const Unit unit : every<Unit>()) {
        if (is_used[unit] && unit != Unit::LoadStore && std::ranges::count(units, unit) == 0) units.push_back(unit);
    }
    units.push_back(Unit::LoadStore);
    return units;
}

}  // namespace

void InsideSm::refresh() {
    instructions_.use_plan(stage_.run().plan);
    used_slots_ = used_slots(stage_.run(), stage_.snapshot().sm);
    units_ = units_of(*stage_.run().plan);
}

WarpMask InsideSm::slots() const { return used_slots_ & slots_of_scheduler(stage_.run().plan->gpu.arch, scheduler()); }

std::vector<WarpMoment> InsideSm::warps() const {
    std::vector<WarpMoment> warps;
    for (const int slot : Bits(slots())) {
        const std::optional<WarpMoment> warp = warp_moment(stage_.run(), log(), slot, stage_.now());
        if (warp) warps.push_back(*warp);
    }
    return warps;
}

Cycle InsideSm::telling_cycle() const {
    constexpr int issues_tried = 600;
    Cycle best = log().from;
    int best_score = -1;
    Cycle cycle = next_issue(log(), slots(), log().from);
    for (int i = 0; i < issues_tried && cycle < log().to; ++i) {
        EnumArray<WarpState, int> counts;
        for (const int slot : Bits(slots())) {
            const WarpState state = log().state_at(slot, cycle);
            if (state != WarpState::Absent) ++counts[state];
        }
        // Waits for memory count most, and a warp of each other kind adds to the picture.
        const int score = std::min(counts[WarpState::Memory], std::popcount(slots()) * 2 / 3) * 2 +
                          std::min(counts[WarpState::Eligible], 1) + std::min(counts[WarpState::Execution], 1);
        if (score > best_score) {
            best = cycle;
            best_score = score;
        }
        cycle = next_issue(log(), slots(), cycle);
    }
    return best;
}

double InsideSm::gliding_cycle() const {
    const auto whole = static_cast<double>(stage_.now());
    return stage_.look.has_motion() ? whole + eased((stage_.cycle - whole) * 2 - 1) : whole;
}

Headline InsideSm::headline() const {
    const std::vector<WarpMoment> all = warps();
    if (all.empty()) {
        return {tr("This scheduler has no warp now"),
                stage_.now() >= stage_.run().cycles ? tr("The run is over.") : tr("Its warp slots are empty.")};
    }
    EnumArray<WarpState, int> counts;
    for (const WarpMoment& warp : all) ++counts[warp.state];
    WarpState commonest = std::ranges::max(stall_states, {}, [&](WarpState state) { return counts[state]; });
    if (counts[commonest] == 0) commonest = WarpState::Eligible;
    const QString others = WarpText::waiting(commonest, counts[commonest]);

    const auto issuer = std::ranges::find(all, WarpState::Issued, &WarpMoment::state);
    if (issuer == all.end()) return {tr("No warp issues: %1").arg(others), tr("The issue slot of this cycle is lost.")};
    Headline headline{tr("Warp %1 issues while %2").arg(issuer->slot).arg(others),
                      tr("Switching costs nothing: every warp keeps its own registers.")};
    if (all.size() == 1) headline.title = tr("Warp %1 issues, and is alone here").arg(issuer->slot);
    const auto rival = std::ranges::find(all, WarpState::Eligible, &WarpMoment::state);
    if (rival != all.end())
        headline.detail += ' ' + tr("Warp %1 could go too, but there is one issue slot.").arg(rival->slot);
    return headline;
}

QString InsideSm::unit_name(Unit unit) const {
    switch (unit) {
        case Unit::Alu: return tr("ALU, %1 cycles for an add").arg(timing().latency[Cost::Add]);
        case Unit::Special: return tr("Special functions");
        case Unit::Double: return tr("Double precision");
        case Unit::LoadStore: return tr("Load/store queue");
        case Unit::Count: break;
    }
    return {};
}

void InsideSm::draw(Painter& painter) {
    const SmDiagram diagram(painter.area, std::popcount(slots()), units_);
    std::vector<Issue> flying = issues_in_flight(log(), stage_.now());
    // Each scheduler has an ALU to itself. The others' tokens in the shared units come first, to lie underneath.
    const WarpMask own = slots();
    const auto is_foreign = [own](const Issue& issue) { return (own & warp_bit(issue.slot)) == 0; };
    std::erase_if(flying, [&](const Issue& issue) { return issue.unit == Unit::Alu && is_foreign(issue); });
    std::ranges::stable_partition(flying, is_foreign);

    painter.text({diagram.list.left(), painter.area.top(), diagram.list.width(), 17},
                 tr("Resident warps, each with its next instruction"), painter.muted());
    draw_wires(painter, diagram, flying);
    int index = 0;
    for (const int slot : Bits(own)) {
        draw_warp(painter, diagram, diagram.warp_row(index), slot);
        ++index;
    }
    draw_scheduler(painter, diagram.scheduler);
    for (const Unit unit : units_) {
        const QRectF place = diagram.pipeline(unit);
        painter.text({place.left(), place.top() - 19, place.width() + 20, 17}, unit_name(unit), painter.muted());
        if (unit != Unit::LoadStore) draw_pipeline(painter, diagram, unit, flying);
    }
    draw_queue(painter, diagram, flying);
    draw_memory(painter, diagram);
    draw_trips(painter, diagram, flying);
}

void InsideSm::draw_wires(Painter& painter, const SmDiagram& diagram, const std::vector<Issue>& flying) const {
    const QColor issued = painter.look.state(WarpState::Issued);
    for (const Unit unit : units_) {
        const bool is_chosen = std::ranges::any_of(flying, [&](const Issue& issue) {
            return issue.unit == unit && Cycle{issue.cycle} == stage_.now() && is_own(issue);
        });
        painter.stroke(wire(right_of(diagram.scheduler), left_of(diagram.pipeline(unit))),
                       is_chosen ? issued : painter.colors.line, is_chosen ? 4 : 2);
    }
    const QPointF queue_end = right_of(diagram.pipeline(Unit::LoadStore));
    painter.line(queue_end, {diagram.l1.left(), queue_end.y()}, painter.colors.muted, 1.5);

    const QPointF start = right_of(diagram.pipeline(Unit::Alu));
    const double turn = start.x() + (diagram.l1.left() - start.x()) * 0.45;
    const QPointF end = diagram.warp_row(0).topLeft() + QPointF(diagram.list.width() + 4, 7);
    const double drop = end.x() + 14;
    QPainterPath wake(start);
    wake.lineTo(turn, start.y());
    wake.lineTo(turn, diagram.wake_y);
    wake.lineTo(drop, diagram.wake_y);
    wake.lineTo(drop, end.y());
    wake.lineTo(end);
    painter.stroke(wake, painter.colors.muted, 1.2, Qt::DashLine);
    for (const double rise : {-4.0, 4.0}) painter.line(end + QPointF(6, rise), end, painter.colors.muted, 1.2);
    painter.text({drop, painter.area.top(), turn - drop, 17}, tr("a result wakes its warp"),
                 painter.muted(12, Qt::AlignHCenter));
}

void InsideSm::draw_warp(Painter& painter, const SmDiagram& diagram, QRectF row, int slot) {
    const std::optional<WarpMoment> warp = warp_moment(stage_.run(), log(), slot, stage_.now());
    const double radius = std::min(6.0, row.height() / 4);
    if (!warp) {
        painter.box(row, painter.colors.well, radius);
        painter.explain(row, tr("No warp runs in this slot."));
        return;
    }
    const QColor color = painter.look.state(warp->state);
    const QPainterPath to_scheduler = wire({diagram.list.right(), row.center().y()}, left_of(diagram.scheduler));
    if (warp->state == WarpState::Eligible) painter.stroke(to_scheduler, color, 2);
    if (warp->state == WarpState::Issued) painter.stroke(to_scheduler, color, 4);
    painter.box(row, painter.colors.page, radius, painter.colors.line);
    if (warp->state == WarpState::Issued) painter.outline(row, color, radius);

    const BlockRecord& block = stage_.run().blocks[warp->block];
    const WarpId id{block.launch, block.id, warp_in_block(block, slot)};
    painter.spot({row, [this, shown = *warp](QPointF) { return WarpText::tip(stage_.run(), shown, stage_.now()); },
                  [this, id](QPointF) { stage_.follow(id); }});
    const bool is_wide = diagram.has_roomy_rows() && row.width() > 230;
    const double text_size = row.height() > 24 ? 13 : 11;
    painter.chip(take_left(row, is_wide ? 42 : 28, is_wide ? 9 : 3), color, slot_label(slot), radius, text_size);
    if (row.width() > 120) {
        const QString status = WarpText::status(stage_.run(), *warp);
        const TextStyle style = painter.muted(text_size - 1, Qt::AlignRight);
        take_right(row, 7);
        painter.text(take_right(row, std::min(Painter::width_of(status, style), row.width() * 0.7), 5), status, style);
    }
    if (!warp->next_pc) return;
    const ptx::Kernel& kernel = *stage_.run().plan->launches[block.launch].kernel;
    painter.text(row,
                 is_wide ? instructions_.of(block.launch, *warp->next_pc) : Terms::brief_opcode(kernel, *warp->next_pc),
                 {.size = text_size - 1, .is_mono = true});
}

void InsideSm::draw_scheduler(Painter& painter, const QRectF& place) const {
    painter.box(place, painter.colors.well, 9);
    painter.outline(place, painter.colors.text, 9, 1.5);
    painter.explain(place, Glossary::tip("scheduler"));
    QRectF inside = place.adjusted(3, place.height() * 0.14, -3, -3);
    const bool is_one_of_many = stage_.run().plan->gpu.arch.schedulers > 1;
    const bool is_wide = place.width() > 85;
    QString title = tr("Scheduler");
    if (is_one_of_many && is_wide) title = tr("Scheduler %1").arg(scheduler());
    painter.text(take_top(inside, 20, 1), title,
                 {.size = is_wide ? 14.0 : 11.0, .is_bold = true, .align = Qt::AlignHCenter});
    painter.paragraph(inside, Terms::name(stage_.run().plan->scenario.scheduler), painter.muted(12, Qt::AlignHCenter));
}

QString InsideSm::token_tip(const Issue& issue) const {
    const Run& run = stage_.run();
    const std::optional<int> block = block_in_slot(run, log().sm, issue.slot, issue.cycle);
    if (!block) return {};
    const ptx::Kernel& kernel = *run.plan->launches[run.blocks[*block].launch].kernel;
    QStringList lines{
        tr("Warp %1: %2 on %3").arg(issue.slot).arg(qt(kernel.texts[issue.pc]), Terms::line(kernel, issue.pc))};
    if (issue.done != Issue::unknown)
        lines << tr("Issued in cycle %1, done in cycle %2.").arg(grouped(issue.cycle), grouped(issue.done));
    lines << WarpText::level(issue.level);
    if (!is_own(issue)) lines << tr("Another scheduler's warp: the SM's schedulers share this unit.");
    lines.removeAll(QString());
    return lines.join('\n');
}

void InsideSm::draw_token(Painter& painter, const QRectF& place, const Issue& issue, double radius) const {
    painter.spot({place, [this, issue](QPointF) { return token_tip(issue); }, {}});
    if (!is_own(issue)) return painter.box(place, painter.colors.line, radius, painter.colors.page);
    WarpState color = issue.unit == Unit::LoadStore ? WarpState::Memory : WarpState::Execution;
    if (Cycle{issue.cycle} == stage_.now()) color = WarpState::Issued;
    painter.box(place.adjusted(-1, -1, 1, 1), painter.colors.page, radius + 1);
    painter.chip(place, painter.look.state(color), slot_label(issue.slot), radius);
}

void InsideSm::draw_pipeline(Painter& painter, const SmDiagram& diagram, Unit unit,
                             const std::vector<Issue>& flying) const {
    const int most_places = std::min(most_pipeline_places, diagram.queue_places());
    const int places = unit == Unit::Alu ? std::clamp(timing().latency[Cost::Add], 2, most_places) : most_places;
    for (int i = 0; i < places; ++i)
        painter.box(diagram.pipeline_place(unit, places, share(i, places - 1)), painter.colors.well, 5,
                    painter.colors.line);
    for (const Issue& issue : flying) {
        if (issue.unit != unit) continue;
        const double last_cycle_inside = static_cast<double>(issue.done) - 1;
        const double part = std::clamp(share(gliding_cycle() - issue.cycle, last_cycle_inside - issue.cycle), 0.0, 1.0);
        draw_token(painter, diagram.pipeline_place(unit, places, part), issue, 5);
    }
}

void InsideSm::draw_queue(Painter& painter, const SmDiagram& diagram, const std::vector<Issue>& flying) const {
    std::vector<Issue> queued = flying;
    std::erase_if(queued, [&](const Issue& issue) { return !is_queued(issue, stage_.now()); });
    std::ranges::stable_sort(queued, {}, &Issue::cycle);
    for (int i = 0; i < diagram.queue_places(); ++i) {
        painter.box(diagram.queue_place(i), painter.colors.well, 5, painter.colors.line);
        if (i < count_of(queued)) draw_token(painter, diagram.queue_place(i), queued[i], 5);
    }
    const int unseen = count_of(queued) - diagram.queue_places();
    const QRectF place = diagram.pipeline(Unit::LoadStore);
    if (unseen > 0)
        painter.text({place.left(), place.bottom() + 2, place.width(), 17}, tr("and %1 more").arg(unseen),
                     painter.muted());
}

void InsideSm::draw_memory(Painter& painter, const SmDiagram& diagram) const {
    for (const double x : {diagram.request_x, diagram.data_x})
        painter.line({x, diagram.l1.top()}, {x, diagram.dram.bottom()}, painter.colors.muted, 1.5);
    const auto draw_level = [&](const QRectF& place, const QString& name, int latency, const char* glossary_key) {
        painter.box(place, painter.colors.well, 7, painter.colors.line);
        painter.explain(place, Glossary::tip(glossary_key));
        QRectF inside = place.adjusted(10, 0, -10, 0);
        take_left(inside, painter.text(inside, name, {.size = 15, .is_bold = true}), 6);
        const QString distance = tr("%1 cycles").arg(latency);
        if (Painter::width_of(distance, {12}) < inside.width())
            painter.text(inside, distance, painter.muted(12, Qt::AlignRight));
    };
    draw_level(diagram.dram, tr("DRAM"), timing().dram_latency, "dram");
    draw_level(diagram.l2, tr("L2"), timing().l2_latency, "l2");
    draw_level(diagram.l1, tr("L1, shared"), timing().l1_latency, "l1");
    QRectF labels(diagram.l1.left() - 8, diagram.l1.bottom() + 2, diagram.l1.width() + 16, 17);
    painter.text(take_left(labels, labels.width() * 0.6), tr("requests ↑"), painter.muted(12, Qt::AlignHCenter));
    painter.text(labels, tr("↓ data"), painter.muted(12, Qt::AlignHCenter));
}

void InsideSm::draw_trips(Painter& painter, const SmDiagram& diagram, const std::vector<Issue>& flying) const {
    const bool is_crowded = std::popcount(slots()) > 8;
    const double size = std::clamp((diagram.l1.top() - diagram.l2.bottom()) * 0.42, 14.0, is_crowded ? 23.0 : 30.0);
    const int schedulers = stage_.run().plan->gpu.arch.schedulers;
    for (const Issue& issue : flying) {
        if (issue.unit != Unit::LoadStore || is_queued(issue, stage_.now())) continue;
        // Only the two ends of a trip are recorded, so the token goes at an even pace between them.
        const double part = share(gliding_cycle() - issue.left_queue, issue.done - issue.left_queue);
        const std::optional<QPointF> on_wire = diagram.trip_point(issue.level, part);
        const QPointF in_l1(std::lerp(diagram.l1.left(), diagram.l1.right(), std::min(part, 1.0)), diagram.l1.top());
        const double diameter = is_own(issue) ? size : size * 0.45;
        // Side by side, so that those that travel together can be told apart.
        const int file = issue.slot / schedulers % 3 - 1;
        const QPointF aside(is_crowded ? file * diagram.l1.width() * 0.13 : 0, 0);
        const QPointF centre = on_wire.value_or(in_l1) + aside;
        draw_token(painter, {centre - QPointF(diameter, diameter) / 2, QSizeF(diameter, diameter)}, issue,
                   diameter / 2);
    }
}

void InsideSm::draw_issue_strip(Painter& painter) const {
    constexpr double pitch = 25;
    QRectF room = painter.area;
    const QRectF summary = take_bottom(room, 16, 4);
    const int count = std::max(1, static_cast<int>(room.width() / pitch));
    const Tiling cells(room.adjusted(0, 0, 3, 3), count, 1);
    const Cycle now = stage_.now();
    const Cycle first = std::max(log().from, now - count * 2 / 3);
    const WarpMask own = slots();
    int used = 0;
    for (int i = 0; i < count; ++i) {
        const Cycle cycle = first + i;
        const QRectF cell = cells.cell(i, 3);
        const std::optional<int> slot = issuing_slot(log(), own, cycle);
        if (cycle > now) {
            painter.box(cell, Qt::transparent, 4, painter.colors.well);
        } else if (slot) {
            painter.chip(cell, painter.look.state(WarpState::Issued), QString::number(*slot));
            ++used;
        } else {
            painter.box(cell, painter.colors.well, 4, painter.colors.line);
        }
        if (cycle == now) painter.outline(cell, painter.colors.text, 4);
        painter.spot({cell, [cycle](QPointF) { return tr("Cycle %1. Click to go there.").arg(grouped(cycle)); },
                      [this, cycle](QPointF) { stage_.seek(static_cast<double>(cycle)); }});
    }
    painter.text(summary, tr("Slots used: %1 of the last %2").arg(used).arg(now - first + 1), painter.muted());
}

}  // namespace warpglass

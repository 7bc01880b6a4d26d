#include "app/gui/views/program/launch_strip.h"

#include <algorithm>

#include "app/common/kernel_names.h"
#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/toolchain/program_run_text.h"

namespace warpglass {
namespace {

constexpr int page_size = 12;
/// Larger launches are timed only when they are opened.
constexpr std::int64_t most_instructions_to_time = 3'000'000;

struct ProgramStep {
    int order = 0;
    int index = 0;
    bool is_launch = false;
};

std::vector<ProgramStep> steps_of(const ExecResult& result) {
    std::vector<ProgramStep> steps;
    for (int i = 0; i < count_of(result.launches); ++i) steps.push_back({result.launches[i].order, i, true});
    for (int i = 0; i < count_of(result.copies); ++i) steps.push_back({result.copies[i].order, i, false});
    std::ranges::sort(steps, {}, &ProgramStep::order);
    return steps;
}

}  // namespace

LaunchStrip::LaunchStrip(const Look& look, ProgramSession& session, Batch<double>& times)
    : session_(session),
      times_(times),
      canvas_(new Canvas(look, tr("Launches and copies"), [this](Painter& painter) { draw(painter); })),
      card_(new PaneCard(look, "launches", tr("Launches and copies, in order"), canvas_)),
      earlier_(card_->add_link(tr("‹ Earlier"), [this] { turn_page(-1); })),
      later_(card_->add_link(tr("Later ›"), [this] { turn_page(1); })) {
    fill(*this, card_);
    look.follow(this, [this, &look] { setFixedHeight(look.scaled(106)); });
}

LaunchStrip::Item LaunchStrip::item_of(const ProgramCopy& copy) {
    const QString size = byte_size(static_cast<std::int64_t>(copy.bytes));
    const QString label = ProgramRunText::name(copy.kind) + ", " + size;
    return {.label = label,
            .short_label = size,
            .tip = label + '\n' + tr("%1, stream %2").arg(Messages::place(copy.place), QString::number(copy.stream)),
            .time_us = copy.time_us,
            .is_estimated = true};
}

LaunchStrip::Item LaunchStrip::item_of(const ExecResult& result, int index) {
    const ProgramLaunch& launch = result.launches[index];
    const QString name = qt(short_name(launch.kernel));
    const QString label = QString("%1<<<%2, %3>>>").arg(name, shape_label(launch.grid), shape_label(launch.block));
    QString tip = label + '\n' + tr("%1, stream %2").arg(Messages::place(launch.place), QString::number(launch.stream));
    if (launch.unit != 0) {
        tip += '\n' + tr("To open it, open the file that has its kernel, and run that.");
    } else if (!launch.scenario) {
        tip += '\n' + tr("Its data was not kept, so it can't be opened.");
    }
    const auto is_its_bug = [&](const Finding& each) { return each.at.launch == index && !is_note(each.kind); };
    return {.launch = index,
            .label = label,
            .short_label = name,
            .tip = tip,
            .time_us = launch.time_us,
            .is_estimated = launch.is_estimated,
            .has_trouble = launch.fault || launch.refusal || std::ranges::any_of(result.findings, is_its_bug)};
}

void LaunchStrip::turn_page(int by) {
    first_ += by * page_size;
    refresh();
}

void LaunchStrip::refresh() {
    page_.clear();
    const ExecResult* result = session_.result();
    const std::vector<ProgramStep> steps = result != nullptr ? steps_of(*result) : std::vector<ProgramStep>();
    if (open_index_ != session_.open_index()) {
        open_index_ = session_.open_index();
        const auto is_open = [this](const ProgramStep& step) { return step.is_launch && step.index == open_index_; };
        const auto open = std::ranges::find_if(steps, is_open);
        if (open != steps.end()) first_ = static_cast<int>(open - steps.begin()) / page_size * page_size;
    }
    if (first_ < 0 || first_ >= count_of(steps)) first_ = 0;
    const int end = std::min(first_ + page_size, count_of(steps));
    for (int i = first_; i < end; ++i) {
        const ProgramStep& step = steps[i];
        page_.push_back(step.is_launch ? item_of(*result, step.index) : item_of(result->copies[step.index]));
    }
    if (result != nullptr) time_page(*result);
    earlier_->setVisible(first_ > 0);
    later_->setVisible(end < count_of(steps));
    card_->set_caption(page_.empty() ? QString() : tr("Wider takes longer. A click opens a launch in every tab."));
    canvas_->forget_spots();
}

void LaunchStrip::time_page(const ExecResult& result) {
    std::vector<Scenario> scenarios;
    std::vector<Item*> waiting;
    for (Item& item : page_) {
        if (!item.launch || item.time_us) continue;
        const ProgramLaunch& launch = result.launches[*item.launch];
        if (!launch.scenario || launch.fault || launch.warp_instructions > most_instructions_to_time) continue;
        scenarios.push_back(*launch.scenario);
        waiting.push_back(&item);
    }
    times_.request("launch time", std::move(scenarios), [](const Scenario& scenario, const Observer& observer) {
        const Run run = value_or_reject(simulate(scenario, {}, observer));
        if (run.fault) reject(problem(ProblemKind::NotTimed));
        return run.time_us;
    });
    for (int i = 0; i < count_of(waiting); ++i) {
        if (const double* time = times_.value(i)) waiting[i]->time_us = *time;
    }
}

void LaunchStrip::draw_item(Painter& painter, const QRectF& box, const Item& item) const {
    const bool is_open = item.launch && item.launch == open_index_;
    QColor color = item.launch ? mixed(painter.colors.page, painter.colors.accent, 0.4) : painter.colors.line;
    if (is_open) color = painter.colors.accent;
    const bool has_room = Painter::width_of(item.label, {12}) + 12 < box.width();
    painter.box(box, color, 5);
    painter.text(box.adjusted(4, 0, -4, 0), has_room ? item.label : item.short_label,
                 {.size = 11, .color = Look::text_color_on(color), .align = Qt::AlignHCenter, .is_mono = true});
    if (is_open) painter.outline(box, painter.colors.text, 5, 1.5);
    if (item.has_trouble) painter.dot(box.topRight() + QPointF(-2, 2), 5, painter.colors.danger);

    QString time = tr("Not timed.");
    if (item.time_us) time = item.is_estimated ? tr("About %1 µs, by estimate.") : tr("%1 µs of model time.");
    if (item.time_us) time = time.arg(brief(*item.time_us, 2));
    Spot spot{box, [tip = item.tip + '\n' + time](QPointF) { return tip; }};
    if (item.launch) spot.act = [this, index = *item.launch](QPointF) { session_.open_launch(index); };
    painter.spot(spot);
}

void LaunchStrip::draw(Painter& painter) const {
    QRectF room = painter.area.adjusted(0, 3, -4, -1);
    if (page_.empty()) {
        const QString why = session_.result() != nullptr ? tr("The program launched and copied nothing.")
                                                         : tr("They appear once main() has run.");
        painter.text(room, why, painter.muted(13));
        return;
    }
    const double row_height = room.height() / 2;
    QRectF names = take_left(room, 66, 4);
    painter.text(take_top(names, row_height), tr("Copies"), painter.muted());
    painter.text(names, tr("Kernels"), painter.muted());

    // Each gets room for a label, and the rest is shared out by time.
    double all_us = 0;
    for (const Item& item : page_) all_us += item.time_us.value_or(0);
    const double least = std::min(150.0, 0.7 * room.width() / count_of(page_));
    const double spare = room.width() - least * count_of(page_);
    for (const Item& item : page_) {
        const QRectF column = take_left(room, least + spare * share(item.time_us.value_or(0), all_us));
        const double top = item.launch ? column.top() + row_height : column.top();
        draw_item(painter, QRectF(column.left(), top, column.width(), row_height).adjusted(1, 2, -2, -2), item);
    }
}

}  // namespace warpglass

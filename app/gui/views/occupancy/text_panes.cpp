#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "app/gui/model/sliders.h"
#include "app/gui/views/occupancy/panes.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

void OccupancyPanes::arithmetic(Painter& painter, QRectF room, const Plan& plan, const LaunchPlan& launch) {
    const std::vector<Step> steps = worked_steps(plan.gpu.arch, launch.demand);
    const double pitch = std::min(room.height() / count_of(steps), 32.0);
    QString last_title;
    for (const Step& step : steps) {
        QRectF row = take_top(room, pitch);
        const bool is_result = step.kind == StepKind::Result;
        const QString title = is_result ? tr("Result") : OccupancyText::name(step.resource);
        const bool limits = is_result || launch.occupancy.is_limited_by(step.resource);
        if (title != last_title && !last_title.isEmpty())
            painter.line(row.topLeft(), row.topRight(), painter.colors.line);
        const QRectF heading = take_left(row, 120);
        if (std::exchange(last_title, title) != title)
            painter.text(heading, title, {13, limits ? painter.colors.text : painter.colors.muted, limits});
        painter.text(
            row, OccupancyText::step(step),
            {13, step.kind == StepKind::PlainDivision ? painter.colors.danger : painter.colors.text, is_result});
    }
}

void OccupancyPanes::advice(Painter& painter, QRectF room, const Plan& plan, int index, Document& document) {
    const LaunchPlan& launch = plan.launches[index];
    const Architecture& arch = plan.gpu.arch;
    const int bound = launch.kernel->max_threads;
    const Suggestion best = suggest(plan.gpu, launch.demand, bound > 0 ? std::optional(bound) : std::nullopt);
    const double pitch = std::min(room.height() / 10.4, 30.0);
    const auto row = [&](const QString& title, const QString& text) {
        QRectF line = take_top(room, pitch);
        painter.text(take_left(line, 150), title, painter.muted(13));
        painter.text(line, text);
        return line;
    };
    row(tr("CUDA would suggest"), best.block_size == 0
                                      ? tr("nothing: no block size can launch")
                                      : tr("%1 threads, for %2; a grid of %3 fills the GPU")
                                            .arg(best.block_size)
                                            .arg(percent(best.occupancy), grouped(best.min_grid_size)));
    QRectF ties = row(tr("Sizes that tie"), {});
    for (const int size : best.ties) {
        const QRectF chip =
            take_left(ties, std::min(46.0, (room.width() - 150) / count_of(best.ties) - 4), 4).adjusted(0, 1, 0, -1);
        painter.box(chip, painter.colors.accent_wash, 5);
        painter.text(chip, QString::number(size),
                     {12, painter.colors.accent, size >= 128 && size <= 256, Qt::AlignHCenter});
        painter.spot(
            {chip, [](QPointF) { return tr("Click to use it. Among sizes that tie, 128 to 256 is the usual choice."); },
             [&document, &launch, size](QPointF) {
                 document.edit_launch([&](Launch& edited) { move_slider(edited, launch, Axis::Threads, size); });
             }});
    }
    if (launch.occupancy.refusal) return;
    take_top(room, pitch * 0.3);
    for (const Axis axis : every<Axis>())
        row(axis == Axis::SharedMemory ? tr("Shared memory") : OccupancyText::name(axis),
            OccupancyText::headroom(arch, launch.demand, axis));
    QStringList budgets;
    for (int blocks = launch.occupancy.blocks_per_sm; blocks > 0 && budgets.size() < 3; --blocks) {
        if (const auto most = most_dynamic_smem(arch, launch.demand, blocks))
            budgets << tr("%1 keeps %2").arg(byte_size(*most)).arg(blocks);
    }
    row(tr("Most dynamic shared"), tr("%1 blocks").arg(budgets.join("; ")));
    row(tr("Grid"), OccupancyText::waves(waves(launch.grid.count(), launch.block_limit, plan.gpu.timing.sms)));

    const QString code = OccupancyText::launch_lines(Terms::kernel_name(plan.scenario.launches[index]), launch.demand,
                                                     launch.occupancy, launch.grid);
    take_top(room, pitch * 0.4);
    room.setHeight(std::min(room.height(), 66.0));
    painter.box(room, painter.colors.well, 6);
    room.adjust(10, 4, -10, -4);
    const QRectF copy = take_right(room, 44);
    painter.text(copy, tr("Copy"), {13, painter.colors.accent, false, Qt::AlignRight});
    painter.spot({copy, {}, [code](QPointF) { QGuiApplication::clipboard()->setText(code); }});
    const QStringList lines = code.split('\n');
    const double height = room.height() / count_of(lines);
    for (const QString& line : lines) painter.text(take_top(room, height), line, {.size = 12, .is_mono = true});
}

}  // namespace warpglass

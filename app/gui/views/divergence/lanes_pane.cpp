#include "app/gui/views/divergence/lanes_pane.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "app/gui/widgets/terms.h"
#include "core/trace/operand_values.h"

namespace warpglass {
namespace {

constexpr double label_width = 72;
constexpr double least_pitch = 21;
constexpr double most_pitch = 36;

/// Which rows are in sight. Positions count rows, and have a fraction while the rows glide.
struct RowWindow {
    RowWindow(double height, int rows, double current) {
        // A whole number of rows, since SVG can't clip one.
        visible = std::max(1, static_cast<int>(height / std::clamp(height / rows, least_pitch, most_pitch) + 0.01));
        pitch = std::min(most_pitch, height / visible);
        top = std::clamp<double>(current - std::floor(visible * 0.6), 0, std::max(0, rows - visible));
        end = std::min(static_cast<int>(std::ceil(top)) + visible, rows);
    }

    int visible = 0;
    double pitch = 0;
    double top = 0;
    int end = 0;
};

QString value_label(const TypedValue& value) {
    return value.looks_like_address ? "0x" + QString::number(value.bits, 16) : qt(value_text(value.bits, value.type));
}

}  // namespace

QString LanesPane::variables_tip(int step_index, int lane) const {
    constexpr int most_variables = 12;
    QStringList parts;
    for (int variable = 0; variable < count_of(trace_.kernel().variables) && parts.size() < most_variables;
         ++variable) {
        const QString value = trace_.value_text_of(variable, trace_.variables().after(step_index, variable), lane);
        if (!value.isEmpty()) parts << qt(trace_.kernel().variables[variable].name) + " = " + value;
    }
    return parts.join(", ");
}

QString LanesPane::lane_tip(int step_index, int lane) const {
    const WarpStep& step = trace_.log().steps[step_index];
    const ptx::Kernel& kernel = trace_.kernel();
    QStringList lines{tr("Lane %1, thread %2: %3").arg(lane).arg(trace_.thread_label(lane), qt(kernel.texts[step.pc]))};
    const QString variables = variables_tip(step_index, lane);
    if (!variables.isEmpty()) lines << variables;
    if ((step.lanes & lane_bit(lane)) == 0)
        return lines.join('\n') + '\n' + tr("Switched off: this lane is on another path.");
    for (const OperandValue& operand : operand_values(kernel, step, lane)) {
        const QString pattern = operand.is_written ? tr("writes %1 = %2") : tr("reads %1 = %2");
        lines << pattern.arg(qt(kernel.registers[operand.reg].name), value_label(operand.value));
    }
    if (trace_.settings().made_up.arguments) lines << tr("The kernel's arguments are made up.");
    lines << Terms::meaning(kernel.code[step.pc]);
    return lines.join('\n');
}

/// Each instruction is a column as tall as its lanes are many, so taking turns shows as length.
void LanesPane::draw_overview(Painter& painter, const QRectF& strip) const {
    if (strip.width() < 1) return;
    const std::vector<WarpStep>& steps = trace_.log().steps;
    const double pitch = strip.width() / count_of(steps);
    const int stride = std::max(1, static_cast<int>(1 / pitch));
    const double width = pitch > 4 ? pitch - 1 : pitch * stride;
    painter.box(strip, painter.colors.well, 0);
    for (int i = 0; i < count_of(steps); i += stride) {
        const double height = std::max(3.0, strip.height() * share(std::popcount(steps[i].lanes), trace_.lane_count()));
        painter.box({strip.left() + i * pitch, strip.bottom() - height, width, height}, trace_.color_of(steps[i].lanes),
                    0);
    }
    const double x = strip.left() + std::min(stage_.position * pitch, strip.width() - 1);
    painter.line({x, strip.top() - 2}, {x, strip.bottom() + 2}, painter.colors.text, 2);
    QString tip = tr("The warp's whole run: %1 instructions. Height is the lanes at work.").arg(steps.size());
    painter.spot({strip, [tip](QPointF) { return tip; },
                  [this, strip, pitch](QPointF at) { stage_.seek(std::ceil((at.x() - strip.left()) / pitch)); }});
}

void LanesPane::draw_numbers(Painter& painter, const Tiling& lanes) const {
    for (int lane = 0; lane < trace_.lane_count(); ++lane) {
        if (lane % 8 != 0 && lane != warp_size - 1 && trace_.lane_count() > 12) continue;
        painter.text(lanes.cell(lane, 2).adjusted(-8, 0, 8, 2), QString::number(lane),
                     painter.muted(11, Qt::AlignHCenter));
    }
}

void LanesPane::draw_rows(Painter& painter, const QRectF& room, bool by_line, const Tiling& lanes) const {
    const std::vector<LaneRow>& rows = trace_.rows(by_line);
    const auto current =
        static_cast<int>(std::ranges::lower_bound(rows, trace_.step_index(), {}, &LaneRow::last_step) - rows.begin());
    double cursor = current;
    if (current > 0 && rows[current].first_step == trace_.step_index()) cursor -= 1 - eased(stage_.progress() * 2);
    const RowWindow window(room.height(), count_of(rows), cursor);
    const auto row_at = [&](double position) {
        return QRectF(room.left(), room.top() + (position - window.top) * window.pitch, room.width(), window.pitch);
    };

    painter.device.save();
    painter.device.setClipRect(room.adjusted(-8, -1, 8, 1), Qt::IntersectClip);
    for (auto i = static_cast<int>(window.top); i < window.end; ++i) {
        QRectF row = row_at(i).adjusted(0, 2.5, 0, -2.5);
        const int step = i == current ? trace_.step_index() : rows[i].last_step;
        const ptx::Kernel& kernel = trace_.kernel();
        painter.device.setOpacity(i > current ? 0.25 : 1);
        painter.text(take_left(row, label_width - 4, 4),
                     by_line ? Terms::line(kernel, rows[i].pc) : Terms::brief_opcode(kernel, rows[i].pc),
                     {.size = 12, .is_mono = true});
        draw_lanes(painter, row, trace_.lane_count(), rows[i].lanes, trace_.color_of(rows[i].lanes));
        painter.spot(
            {row & room,
             [this, step, lanes](QPointF at) { return lane_tip(step, lanes.index_at({at.x(), lanes.origin.y()})); },
             [this, step](QPointF) { stage_.seek(step + 1); }});
    }
    painter.device.setOpacity(1);
    painter.outline(row_at(cursor).adjusted(-3, 0, 3, 0), painter.colors.text, 5);
    painter.device.restore();
}

void LanesPane::draw(Painter& painter, bool by_line) const {
    const WarpLog& log = trace_.log();
    QRectF room = painter.area.adjusted(4, 0, -4, -2);
    QRectF bottom = take_bottom(room, 24, 8);
    painter.text(take_left(bottom, label_width),
                 log.is_full ? tr("first %1").arg(grouped(count_of(log.steps))) : tr("whole run"), painter.muted());
    draw_overview(painter, bottom);
    const Tiling lanes(take_top(room, 14, 2).adjusted(label_width, 0, 2, 0), trace_.lane_count(), 1);
    draw_numbers(painter, lanes);
    draw_rows(painter, room, by_line, lanes);
}

}  // namespace warpglass

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/common/values.h"
#include "app/gui/views/divergence/panes.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

QString DivergencePanes::lane_tip(int step_index, int lane) const {
    const WarpStep& step = warp_trace_.log().steps[step_index];
    const ptx::Kernel& kernel = warp_trace_.kernel();
    const ptx::Instruction& instruction = kernel.code[step.pc];
    const Dim3 block = warp_trace_.launch().block();
    const QString thread = position_label(block.position_of(warp_trace_.log().id.warp * warp_size + lane), block);
    QStringList lines{tr("Lane %1, thread %2: %3").arg(lane).arg(thread, qt(kernel.texts[step.pc]))};
    if ((step.lanes & lane_bit(lane)) == 0)
        return lines.front() + '\n' + tr("Switched off: this lane is on another path.");

    std::size_t at = lane;
    const auto list = [&](std::span<const ptx::Operand> operands, const QString& pattern) {
        for (const ptx::Operand& operand : operands) {
            at += warp_size;
            if (!operand.is_register() || at - warp_size >= step.values.size()) continue;
            const ptx::Register& reg = kernel.registers[operand.reg];
            const std::uint64_t bits = step.values[at - warp_size];
            const bool is_untyped = reg.type >= ptx::Type::B8 && reg.type <= ptx::Type::B64;
            const ptx::Type plain = ptx::size_of(reg.type) == 8 ? ptx::Type::S64 : ptx::Type::S32;
            const bool is_typed_here =
                ptx::size_of(instruction.type) == ptx::size_of(reg.type) && instruction.type > ptx::Type::B64;
            const ptx::Type type = !is_untyped ? reg.type : is_typed_here ? instruction.type : plain;
            const bool is_address = ptx::size_of(type) == 8 && !is_float(type) && bits >> 30 != 0 && bits >> 48 == 0;
            lines << pattern.arg(qt(reg.name),
                                 is_address ? "0x" + QString::number(bits, 16) : qt(value_text(bits, type)));
        }
    };
    list(instruction.read(), tr("reads %1 = %2"));
    list(instruction.written(), tr("writes %1 = %2"));
    lines << Terms::meaning(instruction);
    return lines.join('\n');
}

/// Each instruction is a column as tall as its lanes are many, so taking turns shows as length.
void DivergencePanes::overview(Painter& painter, const QRectF& strip) const {
    const std::vector<WarpStep>& steps = warp_trace_.log().steps;
    const double width = strip.width() / count_of(steps);
    const int stride = std::max(1, static_cast<int>(1 / width));
    painter.box(strip, painter.colors.well, 0);
    for (int i = 0; i < count_of(steps); i += stride) {
        const double height =
            std::max(3.0, strip.height() * share(std::popcount(steps[i].lanes), warp_trace_.lane_count()));
        painter.box({strip.left() + i * width, strip.bottom() - height, width > 4 ? width - 1 : width * stride, height},
                    warp_trace_.color_of(steps[i].lanes), 0);
    }
    const double x = strip.left() + std::min(stage_.position * width, strip.width());
    painter.line({x, strip.top() - 2}, {x, strip.bottom() + 2}, painter.colors.text, 2);
    painter.spot({strip,
                  [count = steps.size()](QPointF) {
                      return tr("The warp's whole run: %1 instructions. Height is the lanes at work.").arg(count);
                  },
                  [this, strip, width](QPointF at) { stage_.seek(std::ceil((at.x() - strip.left()) / width)); }});
}

void DivergencePanes::lanes(Painter& painter) {
    const WarpLog& log = warp_trace_.log();
    const ptx::Kernel& kernel = warp_trace_.kernel();
    QRectF room = painter.card(tr("Block %1, warp %2").arg(log.id.block).arg(log.id.warp));
    const bool by_line = rows_are_lines_ && kernel.has_source_lines;
    if (kernel.has_source_lines) {
        painter.link(tr("Instructions"), [this] { rows_are_lines_ = false; }, !by_line);
        painter.link(tr("Lines"), [this] { rows_are_lines_ = true; }, by_line);
    }
    constexpr double label_width = 84;
    QRectF bottom = take_bottom(room, 24, 8);
    painter.text(take_left(bottom, label_width),
                 log.is_full ? tr("first %1").arg(grouped(count_of(log.steps))) : tr("whole run"), painter.muted());
    overview(painter, bottom);
    const Tiling numbers(take_top(room, 14, 2).adjusted(label_width, 0, 2, 0), warp_trace_.lane_count(), 1);
    for (int lane = 0; lane < warp_trace_.lane_count(); ++lane) {
        if (lane % 8 == 0 || lane == warp_size - 1 || warp_trace_.lane_count() <= 12) {
            painter.text(numbers.cell(lane, 2).adjusted(-8, 0, 8, 2), QString::number(lane),
                         painter.muted(11, Qt::AlignHCenter));
        }
    }

    const std::vector<LaneRow>& rows = warp_trace_.rows(by_line);
    const auto current = static_cast<int>(
        std::ranges::lower_bound(rows, warp_trace_.step_index(), {}, &LaneRow::last_step) - rows.begin());
    // A whole number of rows, since SVG can't clip one.
    const int visible =
        std::max(1, static_cast<int>(room.height() / std::clamp(room.height() / count_of(rows), 21.0, 36.0) + 0.01));
    const double pitch = std::min(36.0, room.height() / visible);
    const double glide =
        current > 0 && rows[current].first_step == warp_trace_.step_index() ? 1 - eased(stage_.progress() * 2) : 0;
    const double top =
        std::clamp<double>(current - glide - std::floor(visible * 0.6), 0, std::max(0, count_of(rows) - visible));
    painter.device.save();
    painter.device.setClipRect(room.adjusted(-8, -1, 8, 1), Qt::IntersectClip);
    for (auto i = static_cast<int>(top); i < std::min(static_cast<int>(std::ceil(top)) + visible, count_of(rows));
         ++i) {
        QRectF row(room.left(), room.top() + (i - top) * pitch + 2.5, room.width(), pitch - 5);
        const int step = i == current ? warp_trace_.step_index() : rows[i].last_step;
        painter.device.setOpacity(i > current ? 0.25 : 1);
        painter.text(take_left(row, label_width - 4, 4),
                     by_line ? Terms::line(kernel, rows[i].pc) : Terms::brief_opcode(kernel, rows[i].pc),
                     {.size = 12, .is_mono = true});
        warp_trace_.draw_lanes(painter, row, rows[i].lanes);
        painter.spot({row & room,
                      [this, step, numbers](QPointF at) {
                          return lane_tip(step, numbers.index_at({at.x(), numbers.origin.y()}));
                      },
                      [this, step](QPointF) { stage_.seek(step + 1); }});
    }
    painter.device.setOpacity(1);
    painter.outline({room.left() - 6, room.top() + (current - glide - top) * pitch, room.width() + 10, pitch},
                    painter.colors.text, 5);
    painter.device.restore();
}

}  // namespace warpglass

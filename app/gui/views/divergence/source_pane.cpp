#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/views/divergence/panes.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

const QStringList& DivergencePanes::lines_of(const std::string& text) {
    const std::pair wanted{warp_trace_.settings().program, &text};
    if (std::exchange(split_text_, wanted) != wanted) {
        split_lines_ = qt(text).replace('\t', "  ").split('\n');
        if (split_lines_.back().isEmpty()) split_lines_.pop_back();
        scrolled_ = 0;
    }
    return split_lines_;
}

void DivergencePanes::line_figures(Painter& painter, QRectF& row, const LineSummary* line) const {
    const bool has_run = line != nullptr && line->warps > 0;
    const bool is_split = has_run && line->divergent_warps > 0;
    const TextStyle style{11, is_split ? painter.colors.danger : painter.colors.muted, is_split, Qt::AlignRight};
    const QRectF busy = take_right(row, 38);
    const QRectF warps = take_right(row, stage_.run().blocks.size() > 200 ? 84 : 52, 2);
    if (!has_run) return;
    painter.text(busy, brief(line->warp_efficiency * 100, 0) + '%', style);
    painter.text(warps, QString("%1/%2").arg(line->divergent_warps).arg(line->warps), style);
    painter.explain(
        warps | busy,
        tr("Line %1, over the whole grid\nWarps that ran it: %2. With some threads off: %3. Lanes busy: %4.")
            .arg(line->place.line)
            .arg(grouped(line->warps), grouped(line->divergent_warps), percent(line->warp_efficiency)));
}

void DivergencePanes::source(Painter& painter) {
    const ptx::Kernel& kernel = warp_trace_.kernel();
    const int pc = warp_trace_.step().pc;
    const Place place = kernel.place_ahead_of(pc);
    const Program& program = *warp_trace_.settings().program;
    const SourceFile* file = program.source_named(place.file);
    const bool is_ptx = shows_ptx_ || file == nullptr;

    QRectF room = painter.card(is_ptx ? tr("PTX") : qt(file->name));
    if (file != nullptr) painter.link(is_ptx ? tr("CUDA C++") : tr("PTX"), [this] { shows_ptx_ = !shows_ptx_; });
    if (!is_ptx) painter.caption(tr("divergent/all warps, lanes busy"));
    const QStringList& lines = lines_of(is_ptx ? program.ptx(warp_trace_.settings().build) : file->text);
    const int lit = (is_ptx ? kernel.code[pc].ptx_line : place.line) - 1;

    const double pitch = std::clamp(room.height() / std::max(1, count_of(lines)), 17.0, 26.0);
    const int visible = static_cast<int>(room.height() / pitch);
    const int last_first = std::max(0, count_of(lines) - visible);
    const int centred = std::clamp(lit - visible / 2, 0, last_first);
    const int first = std::clamp(centred + qRound(scrolled_), 0, last_first);
    scrolled_ = first - centred;
    for (int i = first; i < std::min(first + visible, count_of(lines)); ++i) {
        QRectF row = take_top(room, pitch);
        if (i == lit) painter.box({1, row.top(), painter.area.width() - 2, pitch}, painter.colors.lit, 0);
        painter.text(take_left(row, lines.size() > 99 ? 28 : 14, 8), QString::number(i + 1),
                     painter.muted(11, Qt::AlignRight));
        if (is_ptx) {
            const auto instruction = std::ranges::find(kernel.code, i + 1, &ptx::Instruction::ptx_line);
            if (instruction != kernel.code.end()) painter.explain(row, Terms::meaning(*instruction));
        } else {
            const auto figures = std::ranges::find(warp_trace_.lines(), Place{file->name, i + 1}, &LineSummary::place);
            if (figures != warp_trace_.lines().end()) line_figures(painter, row, &*figures);
        }
        const bool is_remark = lines[i].trimmed().startsWith("//") || lines[i].trimmed().startsWith(".loc");
        painter.text(row, lines[i],
                     {.size = 12, .color = is_remark ? painter.colors.muted : painter.colors.text, .is_mono = true});
    }
}

}  // namespace warpglass

#include "app/gui/views/divergence/source_pane.h"

#include <QPushButton>

#include "app/common/qt_text.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

SourcePane::SourcePane(const Stage& stage, const WarpTrace& trace)
    : SourcePane(stage, trace, new SourceView(stage.look, tr("Source"))) {}

SourcePane::SourcePane(const Stage& stage, const WarpTrace& trace, SourceView* text)
    : PaneCard(stage.look, "source", tr("Source"), text),
      stage_(stage),
      trace_(trace),
      text_(text),
      switch_link_(add_link(tr("PTX"), [this] { set_shows_ptx(!shows_ptx_); })) {
    text_->setAccessibleDescription(tr("The kernel, with the current line lit"));
    text_->on_line = [this](int line) { go_to_line(line); };
}

void SourcePane::set_shows_ptx(bool shows_ptx) {
    shows_ptx_ = shows_ptx;
    refresh();
}

const SourceFile* SourcePane::wanted_file() const {
    if (shows_ptx_) return nullptr;
    return trace_.settings().program->source_named(trace_.kernel().place_ahead_of(trace_.step().pc).file);
}

std::map<int, LineNote> SourcePane::source_notes(const SourceFile& file) const {
    std::map<int, LineNote> notes;
    for (const LineSummary& line : trace_.lines()) {
        if (line.place.file != file.name || line.warps == 0) continue;
        const QString busy = brief(line.warp_efficiency * 100, 0) + '%';
        notes[line.place.line] = {
            .figures = QString("%1/%2  %3").arg(line.divergent_warps).arg(line.warps).arg(busy, 4, QChar(0x2007)),
            .is_alarming = line.divergent_warps > 0,
            .tip = tr("Line %1, over the whole grid\nWarps that ran it: %2. With some threads off: %3. Lanes busy: %4.")
                       .arg(line.place.line)
                       .arg(grouped(line.warps), grouped(line.divergent_warps), percent(line.warp_efficiency))};
    }
    return notes;
}

std::map<int, LineNote> SourcePane::ptx_notes() const {
    std::map<int, LineNote> notes;
    for (const ptx::Instruction& instruction : trace_.kernel().code) {
        if (!notes.contains(instruction.ptx_line)) notes[instruction.ptx_line].tip = Terms::meaning(instruction);
    }
    return notes;
}

void SourcePane::refresh() {
    if (!trace_.exists()) return;
    const Launch& launch = trace_.settings();
    file_ = wanted_file();
    switch_link_->setVisible(!launch.program->text().sources.empty());
    switch_link_->setText(shows_ptx_ ? tr("CUDA C++") : tr("PTX"));
    if (file_ != nullptr) {
        set_title(qt(file_->name));
        const bool has_room = width() > stage_.look.scaled(440);
        set_caption(has_room ? tr("divergent/all warps, lanes busy") : QString());
        text_->show_text(qt(file_->text));
        text_->set_notes(source_notes(*file_));
    } else {
        set_title(tr("PTX"));
        set_caption({});
        text_->show_text(qt(launch.program->ptx(launch.build)));
        text_->set_notes(ptx_notes());
    }
    text_->light_line(line_of(trace_.step().pc));
}

int SourcePane::line_of(int pc) const {
    if (file_ == nullptr) return trace_.kernel().code[pc].ptx_line;
    const Place place = trace_.kernel().place_ahead_of(pc);
    return place.file == file_->name ? place.line : 0;
}

void SourcePane::follow_cursor() {
    if (wanted_file() != file_) refresh();
    text_->light_line(line_of(trace_.step().pc));
}

/// To the next time that the warp runs it.
void SourcePane::go_to_line(int line) const {
    if (!trace_.exists()) return;
    const std::vector<WarpStep>& steps = trace_.log().steps;
    for (int ahead = 1; ahead <= count_of(steps); ++ahead) {
        const int index = (trace_.step_index() + ahead) % count_of(steps);
        if (line_of(steps[index].pc) == line) return stage_.seek(index + 1);
    }
}

}  // namespace warpglass

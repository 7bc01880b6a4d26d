#include "app/gui/views/program/profile_pane.h"

#include <QFileInfo>
#include <algorithm>

#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"

namespace warpglass {

ProfilePane::ProfilePane(const Look& look)
    : look_(look),
      source_(new SourceView(look, tr("The source, with each line's share of the time"))),
      legend_(new Canvas(look, tr("Colour key"), [this](Painter& painter) { draw_legend(painter); })),
      card_(new PaneCard(look, "profile", {}, stack(Qt::Vertical, {{source_, 1}, {legend_, 0}}, 4))),
      next_file_(card_->add_link(tr("Next file ›"), [this] { show_next_file(); })) {
    legend_->set_height(16);
    legend_->setFocusPolicy(Qt::NoFocus);
    fill(*this, card_);
}

Place ProfilePane::place_to_open_at() const {
    const auto placed = std::ranges::find_if(remarks_, [](const Remark& remark) { return remark.place.line > 0; });
    if (placed != remarks_.end()) return placed->place;
    if (profile_ && profile_->costliest() != nullptr) return profile_->costliest()->place;
    const auto kernel = launch_.program->kernel(launch_.kernel, launch_.build);
    return kernel ? (*kernel)->place_of(0) : Place{};
}

void ProfilePane::show_launch(const Launch& launch, std::optional<LineProfile> profile,
                              const std::vector<Remark>& remarks) {
    const bool is_other_code = launch.program != launch_.program;
    launch_ = launch;
    profile_ = std::move(profile);
    remarks_ = remarks;
    next_file_->setVisible(launch.program->text().sources.size() > 1);
    const Place place = place_to_open_at();
    if (is_other_code || place != opened_at_) {
        opened_at_ = place;
        show_place(place);
    } else {
        show_file();
    }
}

void ProfilePane::show_place(const Place& place) {
    const std::vector<SourceFile>& sources = launch_.program->text().sources;
    // A line of one of our own headers has no text to show.
    const bool has_text = sources.empty() || launch_.program->source_named(place.file) != nullptr;
    file_ = has_text ? place.file : sources.front().name;
    show_file();
    const auto is_bug_there = [&](const Remark& remark) {
        return remark.severity == Severity::Bug && remark.place == place;
    };
    source_->light_line(has_text ? place.line : 0, std::ranges::any_of(remarks_, is_bug_there));
}

void ProfilePane::show_next_file() {
    const std::vector<SourceFile>& sources = launch_.program->text().sources;
    if (sources.empty()) return;
    const auto shown = std::ranges::find(sources, file_, &SourceFile::name) - sources.begin();
    file_ = sources[(shown + 1) % sources.size()].name;
    show_file();
}

void ProfilePane::show_file() {
    const SourceFile* file = launch_.program->source_named(file_);
    source_->show_text(qt(file != nullptr ? file->text : launch_.program->ptx(launch_.build)));
    std::map<int, LineNote> notes;
    if (profile_) notes = profile_->notes_for(file_, look_);
    for (const Remark& remark : remarks_) {
        if (remark.place.file != file_ || remark.place.line == 0) continue;
        LineNote& note = notes[remark.place.line];
        const bool is_bug = remark.severity == Severity::Bug;
        if (!note.mark.isValid()) note.mark = is_bug ? look_.colors().danger : look_.colors().accent;
        note.tip = (note.tip + '\n' + remark.title).trimmed();
    }
    source_->set_notes(std::move(notes));
    card_->set_title(QFileInfo(qt(file_)).fileName());
    card_->set_caption(tr("share of time: %1").arg(Terms::name(launch_.build)),
                       tr("The cycles that warps spent on each line, over the whole launch. A wait is charged to the "
                          "line that it waits for."));
    legend_->update();
}

void ProfilePane::draw_legend(Painter& painter) const {
    if (!profile_) return;
    QRectF room = painter.area;
    for (const WarpState state : profile_->notable_states()) {
        const QString name = Terms::name(state);
        const double width = Painter::width_of(name, {11}) + 15;
        if (width > room.width()) return;
        QRectF entry = take_left(room, width, 9);
        painter.explain(entry, name + '\n' + Terms::meaning(state));
        painter.box(take_left(entry, 10, 4).adjusted(0, 3, 0, -3), painter.look.state(state), 2);
        painter.text(entry, name, painter.muted(11));
    }
}

}  // namespace warpglass

#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/story.h"

namespace warpglass {

/// The painted parts of the Divergence view.
class DivergencePanes {
    Q_DECLARE_TR_FUNCTIONS(DivergencePanes)

public:
    DivergencePanes(Stage& stage, const Story& story) : stage_(stage), story_(story) {}

    std::string page() const { return shows_ptx_ ? "ptx" : rows_are_lines_ ? "" : "instructions"; }
    void show_page(const std::string& name) {
        shows_ptx_ = name == "ptx";
        rows_are_lines_ = !shows_ptx_ && name != "instructions";
    }

    void source(Ink& ink);
    void scroll_source(double notches) { scrolled_ -= 3 * notches; }
    void lanes(Ink& ink);
    void paths(Ink& ink) const;
    void grid_map(Ink& ink, const Summary& summary) const;

private:
    void line_figures(Ink& ink, QRectF& row, const LineSummary* line) const;
    void overview(Ink& ink, const QRectF& strip) const;
    QString lane_tip(int step, int lane) const;
    /// The running path first, each with the text of its second column.
    using PathRows = std::vector<std::pair<Path, QString>>;
    PathRows stack_entries() const;
    PathRows program_counters() const;
    const QStringList& lines_of(const std::string& text);

    Stage& stage_;
    const Story& story_;
    bool shows_ptx_ = false;
    bool rows_are_lines_ = true;
    double scrolled_ = 0;
    std::pair<std::shared_ptr<const Program>, const std::string*> split_text_;
    QStringList split_lines_;
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>

#include "app/gui/views/divergence/warp_trace.h"

namespace warpglass {

/// The painted parts of the Divergence view.
class DivergencePanes {
    Q_DECLARE_TR_FUNCTIONS(DivergencePanes)

public:
    DivergencePanes(Stage& stage, const WarpTrace& warp_trace) : stage_(stage), warp_trace_(warp_trace) {}

    std::string page() const { return shows_ptx_ ? "ptx" : rows_are_lines_ ? "" : "instructions"; }
    void show_page(const std::string& name) {
        shows_ptx_ = name == "ptx";
        rows_are_lines_ = !shows_ptx_ && name != "instructions";
    }

    void source(Painter& painter);
    void scroll_source(double notches) { scrolled_ -= 3 * notches; }
    void lanes(Painter& painter);
    void paths(Painter& painter) const;
    void grid_map(Painter& painter, const Summary& summary) const;

private:
    void line_figures(Painter& painter, QRectF& row, const LineSummary* line) const;
    void overview(Painter& painter, const QRectF& strip) const;
    QString lane_tip(int step, int lane) const;
    /// The running path first, each with the text of its second column.
    using PathRows = std::vector<std::pair<Path, QString>>;
    PathRows stack_entries() const;
    PathRows program_counters() const;
    const QStringList& lines_of(const std::string& text);

    Stage& stage_;
    const WarpTrace& warp_trace_;
    bool shows_ptx_ = false;
    bool rows_are_lines_ = true;
    double scrolled_ = 0;
    std::pair<std::shared_ptr<const Program>, const std::string*> split_text_;
    QStringList split_lines_;
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"

namespace warpglass {

/// A row per warp slot over a window of cycles, with the issue slots and any streams under it.
class WarpRows {
    Q_DECLARE_TR_FUNCTIONS(WarpRows)

public:
    explicit WarpRows(Stage& stage) : stage_(stage) {}

    void draw(Painter& painter);
    void zoom(double notches);
    bool shows_whole_run() const { return span_ >= never; }
    void set_whole_run(bool is_whole) { span_ = is_whole ? never : usual_span; }
    /// The first and last cycle on show.
    std::pair<double, double> window() const;
    /// Why the cycle at the cursor can't be shown; empty when it can.
    QString gap() const;

private:
    /// Maps the window onto the track.
    struct Scale {
        double first;
        double left;
        double pixels_per_cycle;
        Cycle from;
        Cycle to;

        double x(double cycle) const { return left + (cycle - first) * pixels_per_cycle; }
        Cycle cycle(double x) const { return static_cast<Cycle>(first + (x - left) / pixels_per_cycle); }
    };

    double whole_run() const {
        return static_cast<double>(std::max({stage_.run().cycles, stage_.shared_cycles, Cycle{8}}));
    }
    std::vector<int> shown_slots() const;
    void draw_controls(Painter& painter);
    static void draw_legend(Painter& painter, QRectF row);
    void draw_labels(Painter& painter, const QRectF& column, const std::vector<int>& slots) const;
    static void draw_row(Painter& painter, const QRectF& row, const Scale& scale, const SmLog& log, int slot);
    void draw_issue_slots(Painter& painter, const QRectF& track, const Scale& scale, const SmLog& log) const;
    void draw_streams(Painter& painter, QRectF& room, double label_width) const;
    static void draw_axis(Painter& painter, const QRectF& row, const Scale& scale);
    QString tip(int slot, Cycle cycle) const;
    void choose(int slot, Cycle cycle);

    Stage& stage_;
    static constexpr double usual_span = 120;
    double span_ = usual_span;
    bool groups_by_scheduler_ = false;
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>

#include "app/gui/views/view.h"

namespace warpglass {

inline constexpr WarpMask all_slots = ~WarpMask{0};

/// A row per warp slot over a window of cycles, with the issue slots under them and any streams above.
class WarpRows {
    Q_DECLARE_TR_FUNCTIONS(WarpRows)

public:
    explicit WarpRows(Stage& stage) : stage_(stage) {}

    /// It needs a log that covers the cursor.
    void draw(Painter& painter);
    void zoom(double notches);
    bool shows_whole_run() const { return span_ >= never; }
    void set_whole_run(bool is_whole) { span_ = is_whole ? never : usual_span; }
    bool groups_by_scheduler() const { return groups_by_scheduler_; }
    void set_groups_by_scheduler(bool by_scheduler) { groups_by_scheduler_ = by_scheduler; }
    /// The first and last cycle on show.
    std::pair<double, double> window() const;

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

    const SmLog& log() const { return *stage_.snapshot().sm_log; }
    double whole_run() const {
        return static_cast<double>(std::max({stage_.run().cycles, stage_.shared_cycles, Cycle{8}}));
    }
    std::vector<int> shown_slots() const;
    void draw_legend(Painter& painter, QRectF row) const;
    void draw_labels(Painter& painter, const QRectF& column, const std::vector<int>& slots) const;
    void draw_rows(Painter& painter, const QRectF& room, const Scale& scale, const std::vector<int>& slots);
    void draw_row(Painter& painter, const QRectF& row, const Scale& scale, int slot) const;
    void draw_issue_slots(Painter& painter, const QRectF& track, const Scale& scale) const;
    void draw_streams(Painter& painter, QRectF& room) const;
    void draw_cursor(Painter& painter, const QRectF& track, const Scale& scale) const;
    static void draw_axis(Painter& painter, const QRectF& row, const Scale& scale);
    QString tip(int slot, Cycle cycle) const;
    void choose(int slot, Cycle cycle);

    Stage& stage_;
    static constexpr double usual_span = 120;
    double span_ = usual_span;
    bool groups_by_scheduler_ = false;
};

}  // namespace warpglass

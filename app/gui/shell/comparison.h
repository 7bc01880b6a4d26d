#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/gui/shell/view_pane.h"

namespace warpglass {

/// A pinned run, shown beside the live one on one axis of model time.
class Comparison {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    Comparison(const Look& look, const Scenario& scenario, ViewPane& live, const std::function<void(double)>& seek);
    Comparison(const Comparison&) = delete;
    Comparison& operator=(const Comparison&) = delete;
    Comparison(Comparison&&) = delete;
    Comparison& operator=(Comparison&&) = delete;
    ~Comparison();

    /// Puts each side's run into the other's snapshot.
    void exchange_runs();

    ViewPane& pane() { return *pane_; }
    Runner& runner() { return runner_; }
    const Scenario& scenario() const { return document_.scenario(); }

    /// Its positions are cycles of the live GPU at its nominal clock.
    Timeline timeline(Tab tab);
    void set_cursor(double position);
    /// Where one pane's own position lies on the shared timeline.
    double shared_position(ViewPane& of, double position) const;
    QString position_label(double position) const;
    void draw_strip(Painter& painter, double position);

private:
    double cycles_per_us() const;
    /// Time is passed quickly only while nothing happens on either side.
    double haste() const;

    ViewPane& live_;
    Document document_;
    Runner runner_;
    std::unique_ptr<ViewPane> pane_;
};

}  // namespace warpglass

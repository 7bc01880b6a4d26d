#pragma once

#include <QCoreApplication>

#include "app/gui/lessons/pane_focus.h"
#include "app/gui/views/view.h"
#include "core/simulation/estimate.h"

class QStackedWidget;

namespace warpglass {

/// One run on show: its headline, and whichever view the tabs have chosen.
class ViewPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ViewPane)

public:
    ViewPane(const Look& look, Document& document, Runner& runner, ExtraRuns& extra_runs, ProgramSession& program,
             std::function<void(double)> seek);

    View& view() const { return *view_; }
    Stage& stage() { return stage_; }
    Runner& runner() const { return runner_; }
    const Timeline& timeline() const { return timeline_; }
    /// The view's, unless there is a problem or a fault to report.
    Headline headline() const;

    bool is_busy() const { return view_->is_busy() || analysis_.is_running(); }
    void stop_work();

    void show_tab(Tab tab);
    void set_compact(bool is_compact);
    /// A lesson's, for the view of one tab.
    void set_focus(const Focus& focus, std::optional<Tab> tab);
    void refresh();
    void set_cursor(double position, double cycle);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    View* make_view(Tab tab);
    void apply_focus();
    Headline plain_headline() const;
    /// The user's own kernels are checked on every tab, so that a bug is not missed while its launch is tuned.
    void check_for_bugs();
    const Finding* first_bug() const;
    /// A long launch gets an estimate of its time, while the full run goes on.
    void estimate_if_long();
    QString estimate_note() const;
    void fit_headline();
    void draw_headline(Painter& painter);
    void draw_badges(Painter& painter, QRectF& title, bool offers_example);
    /// Most views are about time, which a stand-in must never be given.
    bool would_time_stand_in() const {
        return tab_ != Tab::Occupancy && tab_ != Tab::Explore && stage_.document.scenario().has_stand_in();
    }

    Runner& runner_;
    Stage stage_;
    Batch<Analysis> analysis_;
    Batch<Estimate> estimate_;
    Canvas* headline_;
    Canvas* veil_;
    QStackedWidget* views_;
    EnumArray<Tab, View*> made_;
    View* view_ = nullptr;
    Tab tab_ = Tab::Occupancy;
    Timeline timeline_;
    Focus focus_;
    std::optional<Tab> focused_tab_;
    PaneFocus pane_focus_{stage_.look};
    bool is_compact_ = false;
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>

#include "app/gui/model/playback.h"
#include "app/gui/shell/comparison.h"

namespace warpglass {

/// Keeps the scenario, its run, the cursor and the views in step.
class RunController : public QObject {
    Q_OBJECT

public:
    RunController(const Look& look, Document& document, Runner& runner, ExtraRuns& extra_runs, Playback& playback);

    ViewPane& pane() { return *pane_; }
    Comparison* comparison() { return comparison_.get(); }
    /// Unset ends the comparison.
    void pin(const std::optional<Scenario>& scenario);
    void set_compact(bool is_compact);
    /// Starts the first run.
    void begin() { follow_document(); }
    Viewpoint viewpoint();
    /// Takes effect as soon as the run has got that far.
    void go_to(const Viewpoint& viewpoint);
    bool awaits_cursor() const { return wanted_ && wanted_->cursor; }
    /// Pauses at a cycle, or else where the view has the most to tell.
    void freeze(std::optional<Cycle> cycle);

    bool is_busy();
    void stop_work();
    QString position_label();
    /// Empty when nothing runs.
    QString work_label();

Q_SIGNALS:
    void status_changed();

private:
    void follow_document();
    void refresh();
    void approach_wanted(bool is_whole);
    void move_cursor();
    void seek_in(ViewPane& pane, double position);

    const Look& look_;
    Document& document_;
    Runner& runner_;
    Playback& playback_;
    std::unique_ptr<ViewPane> pane_;
    std::unique_ptr<Comparison> comparison_;
    Tab tab_;
    QTimer status_due_;
    bool is_compact_ = false;
    std::optional<Viewpoint> wanted_;
    bool wants_other_subject_ = false;  ///< Its SM and warp are yet to be chosen.
    std::optional<double> placed_at_;   ///< Where the cursor waits meanwhile.
};

}  // namespace warpglass

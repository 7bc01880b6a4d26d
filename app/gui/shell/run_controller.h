#pragma once

#include <QCoreApplication>

#include "app/gui/model/app_state.h"
#include "app/gui/shell/comparison.h"

namespace warpglass {

/// Keeps the scenario, its run, the cursor and the views in step.
class RunController : public QObject {
    Q_OBJECT

public:
    explicit RunController(AppState& app_state);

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
    /// Says what the moment that is now on show is.
    void moment_shown(const QString& sentence);

private:
    void follow_document();
    void refresh();
    void approach_wanted(bool is_whole);
    void go_to_moment(const Moment& moment);
    void approach_moment();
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
    std::optional<Cycle> wanted_cycle_;  ///< Awaits the replay of a warp.
    bool wants_other_subject_ = false;   ///< Its SM and warp are yet to be chosen.
    std::optional<double> placed_at_;    ///< Where the cursor waits meanwhile.
};

}  // namespace warpglass

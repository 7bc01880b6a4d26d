#pragma once

#include <QCoreApplication>

#include "app/gui/model/playback.h"
#include "app/gui/shell/comparison.h"

namespace warpglass {

/// Keeps the scenario, its run, the cursor and the views in step.
class Director : public QObject {
    Q_OBJECT

public:
    Director(const Look& look, Document& document, Runner& runner, Playback& playback);

    ViewPane& pane() { return *pane_; }
    Comparison* comparison() { return comparison_.get(); }
    void set_comparing(bool is_comparing);
    void set_compact(bool is_compact);
    /// Starts the first run.
    void begin() { follow_document(); }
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
    void move_cursor();
    void seek_in(ViewPane& pane, double position);

    const Look& look_;
    Document& document_;
    Runner& runner_;
    Playback& playback_;
    std::unique_ptr<ViewPane> pane_;
    std::unique_ptr<Comparison> comparison_;
    Tab tab_;
    bool is_compact_ = false;
    bool wants_telling_position_ = false;
};

}  // namespace warpglass

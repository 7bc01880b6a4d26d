#pragma once

#include <QWidget>
#include <cmath>

#include "app/gui/model/batch.h"
#include "app/gui/model/checking.h"
#include "app/gui/model/document.h"
#include "app/gui/model/program_session.h"
#include "app/gui/model/runner.h"
#include "app/gui/model/timeline.h"
#include "app/gui/widgets/canvas.h"

namespace warpglass {

/// What a view is a picture of: a snapshot, at a cursor.
class Stage {
public:
    Stage(const Look& theme, Document& work, Runner& runner, ExtraRuns& service, ProgramSession& session)
        : look(theme), document(work), extra_runs(service), program(session), runner_(runner) {}

    const Look& look;
    Document& document;
    ExtraRuns& extra_runs;
    ProgramSession& program;
    std::function<void(double)> seek;        ///< To a position on the view's timeline.
    std::function<void()> headline_changed;  ///< For when work of the view's own brings news.
    /// Leaves for the tab that shows a warp's steps, and pauses there with a sentence about it. Unset on the pinned
    /// side.
    std::function<void(const Moment&, const QString&)> show_moment;
    double position = 0;
    double cycle = 0;
    Cycle shared_cycles = 0;  ///< The longer of two runs that are compared; else 0.

    /// The latest that has a run, which stays on show while the next is awaited. Empty before the first.
    const Snapshot& snapshot() const { return runner_.snapshot(); }
    /// The latest that has a plan, for what needs no run and follows a slider at once. Soon it is `snapshot` too.
    const Snapshot& planned() const { return runner_.latest_planned(); }
    const Run& run() const { return *snapshot().run; }
    bool is_pinned() const { return !show_moment; }
    /// Whether a run or a log is still coming.
    bool is_busy() const { return runner_.is_busy(); }

    // These bring another snapshot.
    void show_sm(int sm) const { runner_.show_sm(sm); }
    void follow(const WarpId& warp, Cycle from = 0) const { runner_.follow(warp, from); }
    void need_sm_log_at(Cycle moment) const { runner_.need_sm_log_at(moment); }

    Cycle now() const { return static_cast<Cycle>(cycle); }
    int launch_in(const Plan& plan) const { return std::min(document.launch_index(), count_of(plan.launches) - 1); }
    /// The step that is under way or has just ended, from 0; -1 before the first.
    int step() const { return static_cast<int>(std::ceil(position)) - 1; }
    /// How far that step has got, from 0 to 1.
    double progress() const { return look.has_motion() ? position - step() : 1; }

    /// Calls `action` at each new snapshot, for as long as `owner` lives.
    void on_snapshot(const QObject* owner, const std::function<void()>& action) const;

private:
    Runner& runner_;
};

struct Headline {
    QString title;
    QString detail;
    bool offers_example = false;  ///< The view has nothing to show for this scenario.
    bool is_alarming = false;
    QString caveat;  ///< What was made up. The pane fills it in, for every view.
};

class View : public QWidget {
public:
    explicit View(Stage& stage) : stage_(stage) {}

    /// There is a new snapshot.
    virtual void refresh() = 0;
    virtual void follow_cursor() { update(); }
    // The next three are asked only when `is_ready`.
    virtual Headline headline() const = 0;
    virtual Timeline timeline() const = 0;
    virtual QString position_label() const = 0;
    /// Where a picture that doesn't move is best taken.
    virtual double telling_position() const = 0;
    virtual bool is_ready() const { return stage_.snapshot().run != nullptr; }
    /// Whether one of its batches is still running.
    virtual bool is_busy() const;
    virtual void stop_work();
    /// For the batch that is furthest from its end. Unset when none can tell.
    std::optional<double> seconds_left() const;
    /// Another tab is shown: unfinished work is dropped, and done again on return.
    virtual void leave();

    /// Which of its pages is up, as files name it. Empty is the first, and so is any unknown name.
    virtual std::string page() const { return {}; }
    virtual void show_page(const std::string& /*name*/) {}

    /// Keeps only the main panes, for half the width.
    void set_compact(bool is_compact);

protected:
    /// A canvas that is drawn only when the view is ready.
    Canvas* pane(const QString& name, const QString& description, Canvas::Draw draw);

    /// For extra runs of the view's own. It lives as long as the view, and stops when the view does.
    template <class Value>
    Batch<Value>& add_batch(std::function<void()> on_news) {
        auto batch = std::make_unique<Batch<Value>>(stage_.extra_runs, std::move(on_news));
        Batch<Value>& added = *batch;
        batches_.push_back(std::move(batch));
        return added;
    }

    QWidget* extra(QWidget* part) { return extras_.emplace_back(part); }
    bool is_compact() const { return is_compact_; }
    QString cycle_label() const;

    Stage& stage_;

private:
    std::vector<std::unique_ptr<AnyBatch>> batches_;
    std::vector<QWidget*> extras_;
    bool is_compact_ = false;
};

}  // namespace warpglass

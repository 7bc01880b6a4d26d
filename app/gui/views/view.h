#pragma once

#include <QWidget>
#include <cmath>

#include "app/gui/model/document.h"
#include "app/gui/model/runner.h"
#include "app/gui/model/timeline.h"
#include "app/gui/widgets/canvas.h"

namespace warpglass {

/// What a view is a picture of: a run, at a cursor.
struct Stage {
    const Look& look;
    Document& document;
    Runner& runner;
    std::function<void(double)> seek;        ///< To a position on the view's timeline.
    std::function<void()> headline_changed;  ///< For when work of the view's own brings news.
    double position = 0;
    double cycle = 0;
    Cycle shared_cycles = 0;  ///< The longer of two runs that are compared; else 0.

    const Run& run() const { return *runner.run(); }
    Cycle now() const { return static_cast<Cycle>(cycle); }
    int launch_in(const Plan& plan) const { return std::min(document.launch_index(), count_of(plan.launches) - 1); }
    /// The step that is under way or has just ended, from 0; -1 before the first.
    int step() const { return static_cast<int>(std::ceil(position)) - 1; }
    /// How far that step has got, from 0 to 1.
    double progress() const { return look.has_motion() ? position - step() : 1; }
};

struct Headline {
    QString title;
    QString detail;
    bool offers_example = false;  ///< The view has nothing to show for this scenario.
};

class View : public QWidget {
public:
    explicit View(Stage& stage) : stage_(stage) {}

    /// The plan, the run or a log has changed.
    virtual void refresh() = 0;
    virtual void follow_cursor() { update(); }
    // The next three are asked only when `is_ready`.
    virtual Headline headline() const = 0;
    virtual Timeline timeline() const = 0;
    virtual QString position_label() const = 0;
    /// Where a picture that doesn't move is best taken.
    virtual double telling_position() const = 0;
    virtual bool is_ready() const { return stage_.runner.run() != nullptr; }
    /// Whether work of the view's own is still going on.
    virtual bool is_busy() const { return false; }
    virtual void stop_work() {}
    /// Another tab is shown: unfinished work is dropped, and done again on return.
    virtual void leave() {}

    /// Which of its pages is up, as files name it. Empty is the first, and so is any unknown name.
    virtual std::string page() const { return {}; }
    virtual void show_page(const std::string& /*name*/) {}

    /// Keeps only the main panes, for half the width.
    void set_compact(bool is_compact);

protected:
    /// A canvas that is drawn only when the view is ready.
    Canvas* pane(const QString& name, const QString& description, Canvas::Draw draw);

    QWidget* extra(QWidget* part) { return extras_.emplace_back(part); }
    bool is_compact() const { return is_compact_; }
    QString cycle_label() const;

    Stage& stage_;

private:
    std::vector<QWidget*> extras_;
    bool is_compact_ = false;
};

}  // namespace warpglass

#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

#include "core/simulation/simulate.h"

namespace warpglass {

/// One piece of background work at a time. Starting another cancels it, and whatever it posts afterwards is dropped.
/// It has one thread, so that cancelled work and its successor never take two cores from the window.
class Job : public QObject {
    Q_OBJECT

public:
    /// The worker's end.
    struct Link {
        std::function<bool()> is_cancelled;
        /// Runs a function on the GUI thread, unless the job has been replaced by then.
        std::function<void(std::function<void()>)> post;

        /// Stops a simulation when the job is cancelled.
        Observer observer() const {
            return {[stops = is_cancelled](Cycle) { return !stops(); }};
        }
    };

    Job() { pool_.setMaxThreadCount(1); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    Job(Job&&) = delete;
    Job& operator=(Job&&) = delete;
    ~Job() override { cancel(); }

    void start(std::function<void(const Link&)> work);
    void cancel();
    bool is_running() const { return cancelled_ != nullptr; }

Q_SIGNALS:
    /// The work rejected its input or threw. The job is over by then.
    void failed(const warpglass::Problem& cause);

private:
    std::shared_ptr<std::atomic<bool>> cancelled_;
    QThreadPool pool_;  ///< Its destructor waits for the work.
};

}  // namespace warpglass

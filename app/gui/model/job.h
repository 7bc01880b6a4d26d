#pragma once

#include <QObject>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "core/simulation/simulate.h"

namespace warpglass {

/// One piece of background work at a time. Starting another cancels it, and whatever it posts afterwards is dropped.
/// It has one thread, so that cancelled work and its successor never take two cores from the window. All data changes
/// hands under a standard mutex, which ThreadSanitizer can follow and Qt's own locks it can't.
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

    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    Job(Job&&) = delete;
    Job& operator=(Job&&) = delete;
    ~Job() override;

    void start(std::function<void(const Link&)> work);
    void cancel();
    bool is_running() const { return cancelled_ != nullptr; }

private:
    void serve();
    Q_INVOKABLE void deliver();

    std::shared_ptr<std::atomic<bool>> cancelled_;
    std::thread worker_;

    std::mutex mutex_;
    std::condition_variable has_news_;
    std::function<void()> waiting_;
    std::vector<std::function<void()>> posted_;
    bool is_closing_ = false;
};

}  // namespace warpglass

#pragma once

#include <QObject>
#include <QThread>
#include <QThreadPool>
#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "core/simulation/simulate.h"

namespace warpglass {

/// Does every run but the one on show: sweeps, baselines, checks. Use it through a `Batch`.
/// It runs as many at once as there are cores and memory for, and remembers their answers.
class ExtraRuns : public QObject {
public:
    struct Budget {
        int threads = QThread::idealThreadCount();
        std::int64_t running_bytes = 2LL << 30;  ///< A run that needs more than this runs alone.
        std::int64_t cache_bytes = 256 << 20;
    };

    struct Answer {
        std::shared_ptr<const void> value;
        std::int64_t bytes = 0;
    };

    struct Request {
        std::string kind;  ///< With the scenario, it decides the answer.
        Scenario scenario;
        std::function<Answer(const Scenario&, const Observer&)> work;  ///< On a worker. It may reject.
        std::function<void(const Result<Answer>&)> deliver;            ///< On the GUI thread.
        const void* owner = nullptr;
    };

    ExtraRuns() : ExtraRuns(Budget{}) {}
    explicit ExtraRuns(const Budget& budget);
    ExtraRuns(const ExtraRuns&) = delete;
    ExtraRuns& operator=(const ExtraRuns&) = delete;
    ExtraRuns(ExtraRuns&&) = delete;
    ExtraRuns& operator=(ExtraRuns&&) = delete;
    ~ExtraRuns() override;

    /// Null when it isn't remembered.
    const Answer* cached(const std::string& kind, const Scenario& scenario);
    /// These go ahead of whatever waits, since the user looks at what they asked for last.
    void submit(std::vector<Request> requests);
    /// Nothing more is delivered to this owner.
    void withdraw(const void* owner);

private:
    struct Task {
        Request request;
        std::int64_t bytes = 0;
        std::atomic<bool> is_cancelled = false;
    };

    struct Remembered {
        std::string kind;
        Scenario scenario;
        Answer answer;
    };

    bool has_room_for(const Task& task) const;
    void start_what_fits();
    void finish(const std::shared_ptr<Task>& task, const Result<Answer>& answer);
    void remember(const Request& request, const Answer& answer);

    Budget budget_;
    std::deque<std::shared_ptr<Task>> waiting_;
    std::vector<std::shared_ptr<Task>> running_;
    std::list<Remembered> cache_;  ///< The last one used comes first.
    QThreadPool pool_;             ///< Its destructor waits for the work.
};

struct DataMap;

// About how much memory an answer holds beyond its own size.
std::int64_t bytes_held_by(const Run& run);
std::int64_t bytes_held_by(const DataMap& map);

}  // namespace warpglass

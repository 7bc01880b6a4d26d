#include "app/cli/progress.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>

#include "app/cli/output.h"
#include "app/common/time_left.h"

namespace warpglass::cli {
namespace {

constexpr std::chrono::milliseconds refresh_period(250);
constexpr double quiet_seconds = 1;
constexpr double long_seconds = 60;
/// The pace of the first moments says little, and work that has reported nothing for long may be anything.
constexpr double settled_seconds = 3;
constexpr double blind_seconds = 15;

std::atomic<bool> is_interrupted = false;

void note_interruption(int /*signal*/) {
    is_interrupted = true;
    std::signal(SIGINT, SIG_DFL);
}

}  // namespace

class Progress::Watcher {
public:
    Watcher(QString activity, QString way_out) : activity_(std::move(activity)), way_out_(std::move(way_out)) {}

    void report(double share_done) { share_done_ = share_done; }
    void watch();
    /// Nothing is shown after this.
    void end() {
        const std::scoped_lock lock(mutex_);
        has_ended_ = true;
        ended_.notify_one();
    }

private:
    void warn_if_long(double seconds_spent);

    QString activity_;
    QString way_out_;
    std::atomic<double> share_done_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();

    std::mutex mutex_;
    std::condition_variable ended_;
    bool has_ended_ = false;
};

Progress::Progress(QString activity, QString way_out)
    : watcher_(std::make_shared<Watcher>(std::move(activity), std::move(way_out))) {
    // Waiting for the thread to end would add a fraction of a millisecond to every quick command.
    std::thread(&Watcher::watch, watcher_).detach();
}

Progress::~Progress() {
    watcher_->end();
    show_status({});
}

void Progress::report(double share_done) { watcher_->report(share_done); }

void Progress::Watcher::watch() {
    std::unique_lock lock(mutex_);
    while (true) {
        ended_.wait_for(lock, refresh_period, [this] { return has_ended_; });
        if (has_ended_) return;
        const double spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (spent < quiet_seconds) continue;
        warn_if_long(spent);
        show_status(activity_ + ": " + ProgressText::of(share_done_, spent));
    }
}

void Progress::Watcher::warn_if_long(double seconds_spent) {
    if (way_out_.isEmpty() || seconds_spent < settled_seconds) return;
    const std::optional<double> left = seconds_left(share_done_, seconds_spent);
    QString forecast;
    if (left && seconds_spent + *left > long_seconds)
        forecast = "This will take about " + ProgressText::duration(seconds_spent + *left) + '.';
    if (!left && seconds_spent > blind_seconds) forecast = "This may take minutes.";
    if (forecast.isEmpty()) return;
    remark(forecast + ' ' + way_out_);
    way_out_.clear();
}

Interruption::Interruption() : earlier_handler_(std::signal(SIGINT, note_interruption)) {}

Interruption::~Interruption() { std::signal(SIGINT, earlier_handler_); }

bool Interruption::was_asked() { return is_interrupted; }

}  // namespace warpglass::cli

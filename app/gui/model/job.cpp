#include "app/gui/model/job.h"

#include <utility>

namespace warpglass {

Job::~Job() {
    cancel();
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
    }
    has_news_.notify_one();
    if (worker_.joinable()) worker_.join();
}

void Job::cancel() {
    if (cancelled_) *std::exchange(cancelled_, nullptr) = true;
}

void Job::start(std::function<void(const Link&)> work) {
    cancel();
    const auto cancelled = cancelled_ = std::make_shared<std::atomic<bool>>(false);
    const auto post = [this, cancelled](std::function<void()> action) {
        const std::scoped_lock lock(mutex_);
        posted_.emplace_back([cancelled, action = std::move(action)] {
            if (!*cancelled) action();
        });
        QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection);
    };
    const std::scoped_lock lock(mutex_);
    waiting_ = [this, link = Link{[cancelled] { return cancelled->load(); }, post}, work = std::move(work)] {
        if (!link.is_cancelled()) work(link);
        link.post([this] { cancelled_.reset(); });
    };
    if (!worker_.joinable()) worker_ = std::thread(&Job::serve, this);
    has_news_.notify_one();
}

void Job::serve() {
    for (;;) {
        std::unique_lock lock(mutex_);
        has_news_.wait(lock, [this] { return is_closing_ || waiting_; });
        if (is_closing_) return;
        const std::function<void()> work = std::exchange(waiting_, nullptr);
        lock.unlock();
        work();
    }
}

/// One at a time, since an action may start the job anew.
void Job::deliver() {
    std::unique_lock lock(mutex_);
    const std::function<void()> action = std::move(posted_.front());
    posted_.erase(posted_.begin());
    lock.unlock();
    action();
}

}  // namespace warpglass

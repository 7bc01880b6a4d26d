#include "app/gui/model/job.h"

namespace warpglass {

Job::~Job() {
    cancel();
    pool_.waitForDone();
}

void Job::cancel() {
    if (cancelled_) *std::exchange(cancelled_, nullptr) = true;
    pool_.clear();
}

void Job::start(std::function<void(const Link&)> work) {
    cancel();
    const auto cancelled = cancelled_ = std::make_shared<std::atomic<bool>>(false);
    const Link link{[cancelled] { return cancelled->load(); },
                    [this, cancelled](std::function<void()> action) {
                        const auto unless_stale = [cancelled, action = std::move(action)] {
                            if (!*cancelled) action();
                        };
                        QMetaObject::invokeMethod(this, unless_stale, Qt::QueuedConnection);
                    }};
    pool_.start([this, link, work = std::move(work)] {
        work(link);
        link.post([this] { cancelled_.reset(); });
    });
}

}  // namespace warpglass

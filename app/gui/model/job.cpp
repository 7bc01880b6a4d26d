#include "app/gui/model/job.h"

#include <utility>

namespace warpglass {

void Job::cancel() {
    if (cancelled_) *cancelled_ = true;
    cancelled_.reset();
    pool_.clear();
}

void Job::start(std::function<void(const Link&)> work) {
    cancel();
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    const auto is_cancelled = [flag = cancelled_] { return flag->load(); };
    const auto post = [this, is_cancelled](std::function<void()> action) {
        auto deliver = [is_cancelled, action = std::move(action)] {
            if (!is_cancelled()) action();
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    };
    pool_.start([this, link = Link{is_cancelled, post}, work = std::move(work)] {
        const Result<void> outcome = attempt_anything([&] { work(link); });
        link.post([this, outcome] {
            cancelled_.reset();
            if (!outcome) Q_EMIT failed(outcome.error());
        });
    });
}

}  // namespace warpglass

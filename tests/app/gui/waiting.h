#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>
#include <functional>
#include <stdexcept>

namespace warpglass::test {

/// Runs the event loop. It throws in place of hanging.
inline void wait_while(const std::function<bool()>& is_busy) {
    const QDeadlineTimer deadline(120'000);
    while (is_busy()) {
        if (deadline.hasExpired()) throw std::runtime_error("the work never ended");
        QCoreApplication::processEvents();
        QThread::msleep(1);
    }
}

}  // namespace warpglass::test

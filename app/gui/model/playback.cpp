#include "app/gui/model/playback.h"

#include <algorithm>
#include <cmath>

namespace warpglass {
namespace {

constexpr double seconds_before_loop = 2;
constexpr double seconds_per_glide = 0.35;

}  // namespace

Playback::Playback() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this,
            [this] { advance(std::min(0.1, static_cast<double>(clock_.restart()) / 1000)); });
    run_timer();
}

void Playback::run_timer() {
    if (!is_playing_ && !target_) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        clock_.start();
        timer_.start();
    }
}

void Playback::set_timeline(Timeline timeline, bool is_whole) {
    timeline_ = std::move(timeline);
    is_whole_ = is_whole;
    position_ = std::min(position_, timeline_.length());
    if (target_) target_ = std::min(*target_, timeline_.length());
    Q_EMIT moved();
}

void Playback::set_playing(bool is_playing) {
    if (is_playing_ == is_playing) return;
    is_playing_ = is_playing;
    target_.reset();
    if (is_playing && is_whole_ && position_ >= timeline_.length()) position_ = 0;
    // A pause finishes the step under way, so that nothing hangs in mid-air.
    if (!is_playing) glide_to(std::ceil(position_));
    run_timer();
    Q_EMIT playing_changed();
}

void Playback::seek(double position) {
    target_.reset();
    rested_ = 0;
    position_ = std::clamp(position, 0.0, timeline_.length());
    run_timer();
    Q_EMIT moved();
}

void Playback::glide_to(double position) {
    position = std::clamp(position, 0.0, timeline_.length());
    seek(is_eased_ ? std::clamp(position_, position - 1, position + 1) : position);
    if (position_ != position) target_ = position;
    run_timer();
}

void Playback::step(int steps) {
    const double from = target_.value_or(position_);
    set_playing(false);
    glide_to((steps > 0 ? std::floor(from) : std::ceil(from)) + steps);
}

void Playback::go_to_next_event() {
    const double from = std::floor(target_.value_or(position_));
    set_playing(false);
    glide_to(timeline_.next_event ? timeline_.next_event(from) : from + 1);
}

double Playback::position_after(double seconds) const {
    const double haste = timeline_.haste ? timeline_.haste(position_) : 1;
    return std::min(position_ + seconds * speed_ * timeline_.steps_per_second * haste, timeline_.length());
}

void Playback::advance(double seconds) {
    if (target_) {
        const double reach = seconds / seconds_per_glide;
        position_ = std::clamp(*target_, position_ - reach, position_ + reach);
        if (position_ == *target_) target_.reset();
        run_timer();
    } else if (!is_playing_) {
        return;
    } else if (position_ < timeline_.length()) {
        position_ = position_after(seconds);
    } else {
        rested_ += seconds;
        if (is_whole_ && rested_ > seconds_before_loop) seek(0);
        return;
    }
    Q_EMIT moved();
}

}  // namespace warpglass

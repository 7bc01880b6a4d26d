#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <optional>

#include "app/gui/model/timeline.h"

namespace warpglass {

/// The one cursor. Its timer runs only while something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    const Timeline& timeline() const { return timeline_; }
    double position() const { return position_; }
    bool is_playing() const { return is_playing_; }

    /// A timeline that is still growing is waited for at its end; a whole one loops.
    void set_timeline(Timeline timeline, bool is_whole);
    void set_playing(bool is_playing);
    void set_speed(double speed) { speed_ = speed; }
    void set_eased(bool is_eased) { is_eased_ = is_eased; }
    void seek(double position);
    /// These pause.
    void step(int steps);
    void go_to_next_event();
    /// Where playing for this long would lead.
    double position_after(double seconds) const;
    /// Plays for this long at once.
    void advance(double seconds);

Q_SIGNALS:
    void moved();
    void playing_changed();

private:
    void glide_to(double position);
    void run_timer();

    Timeline timeline_;
    double position_ = 0;
    std::optional<double> target_;
    double speed_ = 1;
    double rested_ = 0;
    bool is_playing_ = true;
    bool is_whole_ = false;
    bool is_eased_ = true;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/playback.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {

/// Restart, step back, play, step, next event, speed and the scrubber, for whichever view is on show.
class TransportBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TransportBar)

public:
    /// Its keys work all over `window`, even while the bar is hidden.
    TransportBar(const Look& look, Playback& playback, QWidget& window, const std::function<void()>& stop_work);

    /// `work` says what runs in the background, if anything does.
    void show_status(const QString& position, const QString& work);

private:
    Playback& playback_;
    Slider* scrubber_;
    QLabel* position_;
    QPushButton* stop_;
};

}  // namespace warpglass

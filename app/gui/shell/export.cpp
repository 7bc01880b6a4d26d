#include "app/gui/shell/export.h"

#include <QBuffer>
#include <QThread>

#include "app/common/files.h"

namespace warpglass {

void wait_until_idle(Window& window) {
    for (int quiet_rounds = 0; quiet_rounds < 3; quiet_rounds = window.is_busy() ? 0 : quiet_rounds + 1) {
        QCoreApplication::processEvents();
        QThread::msleep(1);
    }
}

Result<void> export_picture(Window& window, const QString& path, std::optional<Cycle> cycle) {
    window.playback().set_playing(false);
    wait_until_idle(window);
    window.director().freeze(cycle);
    wait_until_idle(window);
    QBuffer png;
    window.grab().save(&png, "PNG");
    return write_file(path, png.data());
}

}  // namespace warpglass

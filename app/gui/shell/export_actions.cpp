#include "app/gui/shell/export_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QProgressDialog>

#include "app/common/qt_text.h"
#include "app/gui/shell/questions.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

/// Slides are shown larger than the window is.
constexpr double picture_scale = 2;
constexpr int usual_seconds = 8;

}  // namespace

void ExportActions::export_picture() {
    const QString path =
        ask_where_to_save(&run_display_, tr("Export the view"), qt(tab_names[app_state_.document.tab()]),
                          {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
    if (!path.isEmpty()) notices_.report(run_display_.picture().write(path, picture_scale));
}

void ExportActions::export_animation() {
    app_state_.playback.set_playing(false);
    bool is_accepted = false;
    const int seconds = QInputDialog::getInt(&run_display_, tr("Export an animation"),
                                             tr("Seconds to record, from the cursor and at the chosen speed:"),
                                             usual_seconds, 1, limits::animation_seconds, 1, &is_accepted);
    if (!is_accepted) return;
    const QString path = ask_where_to_save(&run_display_, tr("Export an animation"),
                                           qt(tab_names[app_state_.document.tab()]), {"GIF (*.gif)"});
    if (path.isEmpty()) return;
    QProgressDialog progress(tr("Recording…"), tr("Cancel"), 0, 100, &run_display_);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    notices_.report(run_display_.write_animation(path, seconds, [&](double done) {
        progress.setValue(static_cast<int>(done * 100));
        return !progress.wasCanceled();
    }));
}

void ExportActions::copy_picture() {
    QGuiApplication::clipboard()->setImage(run_display_.picture().image(picture_scale));
}

}  // namespace warpglass

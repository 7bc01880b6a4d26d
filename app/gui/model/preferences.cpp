#include "app/gui/model/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace warpglass::preferences {
namespace {

constexpr int most_recent_files = 8;

}  // namespace

void restore_look(Look& look) {
    const QSettings settings;
    if (settings.value("look/dark").toBool()) look.set_dark(true);
    if (const double zoom = settings.value("look/zoom", 1).toDouble(); zoom > 0 && zoom != 1) look.set_zoom(zoom);
    look.set_motion(settings.value("look/motion", true).toBool());
}

void store_look(const Look& look) {
    QSettings settings;
    settings.setValue("look/dark", look.is_dark());
    settings.setValue("look/zoom", look.zoom());
    settings.setValue("look/motion", look.has_motion());
}

QString language() { return QSettings().value("language").toString(); }

void set_language(const QString& code) { QSettings().setValue("language", code); }

QStringList recent_files() { return QSettings().value("recent").toStringList(); }

void note_recent_file(const QString& path) {
    QStringList files = recent_files();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recent", files.mid(0, most_recent_files));
}

LessonProgress progress_in(const QString& lesson) {
    QSettings settings;
    settings.beginGroup("lessons/" + lesson);
    LessonProgress progress{settings.value("step").toInt()};
    for (const QString& step : settings.value("done").toStringList()) progress.done.insert(step.toInt());
    return progress;
}

void store_progress(const QString& lesson, const LessonProgress& progress) {
    QStringList done;
    for (const int step : progress.done) done << QString::number(step);
    QSettings settings;
    settings.beginGroup("lessons/" + lesson);
    settings.setValue("step", progress.step);
    settings.setValue("done", done);
}

}  // namespace warpglass::preferences

#include "app/gui/model/preferences.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

#include "app/common/files.h"

namespace warpglass::preferences {
namespace {

constexpr int most_recent_files = 8;

bool read_json(QIODevice& file, QSettings::SettingsMap& values) {
    values = QJsonDocument::fromJson(file.readAll()).object().toVariantMap();
    return true;
}

bool write_json(QIODevice& file, const QSettings::SettingsMap& values) {
    return write_through(dynamic_cast<QFileDevice&>(file), QJsonDocument::fromVariant(values).toJson());
}

/// With Qt's own formats, a full disk empties the file.
QSettings::Format json_format() {
    static const QSettings::Format format = QSettings::registerFormat("json", read_json, write_json);
    return format;
}

QSettings open_settings() { return {json_format(), QSettings::UserScope, "Warpglass", "preferences"}; }

}  // namespace

void keep_in(const QString& folder) { QSettings::setPath(json_format(), QSettings::UserScope, folder); }

void restore_look(Look& look) {
    const QSettings settings = open_settings();
    if (settings.value("look/dark").toBool()) look.set_dark(true);
    if (const double zoom = settings.value("look/zoom", 1).toDouble(); zoom > 0 && zoom != 1) look.set_zoom(zoom);
    look.set_motion(settings.value("look/motion", true).toBool());
}

void store_look(const Look& look) {
    QSettings settings = open_settings();
    settings.setValue("look/dark", look.is_dark());
    settings.setValue("look/zoom", look.zoom());
    settings.setValue("look/motion", look.has_motion());
}

QString language() { return open_settings().value("language").toString(); }

void set_language(const QString& code) { open_settings().setValue("language", code); }

QStringList recent_files() { return open_settings().value("recent").toStringList(); }

void note_recent_file(const QString& path) {
    QStringList files = recent_files();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    open_settings().setValue("recent", files.mid(0, most_recent_files));
}

LessonProgress progress_in(const QString& lesson) {
    QSettings settings = open_settings();
    settings.beginGroup("lessons/" + lesson);
    const auto steps = [&](const QString& key) {
        std::set<int> found;
        for (const QString& step : settings.value(key).toStringList()) found.insert(step.toInt());
        return found;
    };
    return {.step = settings.value("step").toInt(),
            .done = steps("done"),
            .missed = steps("missed"),
            .scored = steps("scored"),
            .seen = steps("seen")};
}

void store_progress(const QString& lesson, const LessonProgress& progress) {
    QSettings settings = open_settings();
    settings.beginGroup("lessons/" + lesson);
    const auto store = [&](const QString& key, const std::set<int>& steps) {
        QStringList list;
        for (const int step : steps) list << QString::number(step);
        settings.setValue(key, list);
    };
    settings.setValue("step", progress.step);
    store("done", progress.done);
    store("missed", progress.missed);
    store("scored", progress.scored);
    store("seen", progress.seen);
}

}  // namespace warpglass::preferences

#pragma once

#include <QString>
#include <QStringList>
#include <set>

#include "app/gui/style/look.h"

namespace warpglass {

/// What is remembered between starts, in the system's usual place for settings.
namespace preferences {

/// Uses this folder instead, so that an export or a test neither reads nor changes the user's.
void keep_in(const QString& folder);

void restore_look(Look& look);
void store_look(const Look& look);

/// Empty to follow the system.
QString language();
void set_language(const QString& code);

QStringList recent_files();
void note_recent_file(const QString& path);

struct LessonProgress {
    int step = 0;
    std::set<int> done;
    std::set<int> missed;  ///< Answered wrongly at least once.
    std::set<int> scored;  ///< Got right before the answer was seen.
    std::set<int> seen;    ///< Whose answer or solution has been shown.
};

LessonProgress progress_in(const QString& lesson);
void store_progress(const QString& lesson, const LessonProgress& progress);

}  // namespace preferences

}  // namespace warpglass

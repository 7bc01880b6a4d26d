#include "app/gui/lessons/lesson_contents.h"

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"

namespace warpglass {

LessonContents::LessonContents(AppState& app_state) : app_state_(app_state) {
    setObjectName("contents");
    setAccessibleName(tr("Lessons"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    const auto open = [this](const QListWidgetItem* item) {
        const std::string name = item->data(Qt::UserRole).toString().toStdString();
        if (name.empty()) {
            app_state_.tutor.open_own();
        } else {
            app_state_.tutor.open_bundled(name);
        }
    };
    connect(this, &QListWidget::itemClicked, this, open);
    connect(this, &QListWidget::itemActivated, this, open);
}

void LessonContents::showEvent(QShowEvent* /*event*/) {
    clear();
    if (const Lesson& own = app_state_.document.lesson(); !own.steps.empty())
        addItem(own.title.empty() ? tr("My lesson") : qt(own.title));
    int number = 0;
    for (const std::string& name : bundled_lesson_names()) {
        const Lesson lesson = bundled_lesson(name);
        const std::size_t done = preferences::progress_in(qt(name)).done.size();
        QString text = QString("%1  %2").arg(++number).arg(qt(lesson.title));
        if (done >= lesson.steps.size()) text += "   ✓";
        if (done > 0 && done < lesson.steps.size()) text += QString("   %1/%2").arg(done).arg(lesson.steps.size());
        (new QListWidgetItem(text, this))->setData(Qt::UserRole, qt(name));
    }
}

}  // namespace warpglass

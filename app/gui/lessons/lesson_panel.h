#pragma once

#include <QStackedWidget>

#include "app/gui/lessons/lesson_editor.h"
#include "app/gui/model/app_state.h"
#include "app/gui/widgets/canvas.h"

class QLabel;
class QPushButton;

namespace warpglass {

class GlossaryPane;

/// The panel beside the view: the list of lessons, a lesson's step, the glossary, or the lesson editor.
class LessonPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonPanel)

public:
    enum class Page : std::uint8_t { Contents, Step, Glossary, Editor, Count };

    LessonPanel(AppState& app_state, ViewAccess view, const std::function<void()>& close);

    Page page() const { return page_; }
    void show_page(Page page);
    void look_up(const QString& key);
    /// Adds what is on show to the user's own lesson.
    void add_step();

private:
    QWidget* make_contents_page();
    QWidget* make_step_page();
    QWidget* make_editor_page(ViewAccess view);
    void draw_progress(Painter& painter);
    QString title() const;
    QString next_label() const;
    void go_on();
    void copy_lesson();
    void refresh();
    /// An edit would part a student copy from the work that is in it.
    bool may_edit() const { return !app_state_.document.lesson().is_student_copy; }

    AppState& app_state_;
    Tutor& tutor_;
    QStackedWidget* pages_;
    EnumArray<Page, QWidget*> page_widgets_;
    Page page_ = Page::Contents;
    QLabel* title_;
    QPushButton* up_;
    QPushButton* back_ = nullptr;
    QPushButton* reset_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* write_ = nullptr;
    QPushButton* unfocus_ = nullptr;
    Canvas* progress_ = nullptr;
    GlossaryPane* glossary_;
    LessonEditor* editor_ = nullptr;
};

}  // namespace warpglass

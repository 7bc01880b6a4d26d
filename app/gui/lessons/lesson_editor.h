#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "app/gui/lessons/view_access.h"
#include "app/gui/model/document.h"

class QListWidget;

namespace warpglass {

class FocusForm;
class QuestionForm;
class TextBox;

/// Edits the document's own lesson. Choosing a step puts its scenario on show.
class LessonEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LessonEditor)

public:
    LessonEditor(Document& document, ViewAccess view);

    /// Adds what is on show after the chosen step.
    void add_step();
    /// -1 when there is none.
    int chosen() const;

private:
    QWidget* make_step_form();
    void edit_step(const QString& gesture, const std::function<void(LessonStep&)>& change);
    void move_step(int by);
    void remove_step();
    void choose_quietly(int index);
    void show_state();
    void refresh();

    Document& document_;
    ViewAccess view_;
    QListWidget* steps_;
    TextBox* lesson_title_;
    TextBox* title_ = nullptr;
    TextBox* text_ = nullptr;
    FocusForm* focus_ = nullptr;
    QuestionForm* question_ = nullptr;
    QWidget* step_form_;
};

}  // namespace warpglass

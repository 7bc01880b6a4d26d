#include "app/gui/lessons/lesson_editor.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "app/common/qt_text.h"
#include "app/gui/lessons/focus_form.h"
#include "app/gui/lessons/question_form.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/terms.h"
#include "app/gui/widgets/text_box.h"
#include "core/support/limits.h"

namespace warpglass {

LessonEditor::LessonEditor(Document& document, ViewAccess view)
    : document_(document),
      view_(std::move(view)),
      steps_(new QListWidget),
      lesson_title_(new TextBox(1,
                                [this](const std::string& text) {
                                    document_.edit_lesson([&](Lesson& lesson) { lesson.title = text; }, "lesson title");
                                })),
      step_form_(make_step_form()) {
    lesson_title_->setAccessibleName(tr("The lesson's title"));
    lesson_title_->setPlaceholderText(tr("The lesson's title"));
    steps_->setAccessibleName(tr("Steps"));
    steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    steps_->setMinimumHeight(100);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = make_button(tr("Add the current state as a step"), "primary", [this] { add_step(); });
    fill(*this, stack(Qt::Vertical, {{lesson_title_, 0}, {add, 0}, {steps_, 1}, {step_form_, 0}}, 6));
    connect(steps_, &QListWidget::currentRowChanged, this, &LessonEditor::show_state);
    connect(steps_, &QListWidget::itemClicked, this, &LessonEditor::show_state);
    connect(&document, &Document::lesson_changed, this, &LessonEditor::refresh);
    refresh();
}

QWidget* LessonEditor::make_step_form() {
    const auto field = [this](const QString& name, int lines, std::string LessonStep::* member) {
        auto* box = new TextBox(lines, [this, name, member](const std::string& text) {
            edit_step(name, [&](LessonStep& step) { step.*member = text; });
        });
        box->setAccessibleName(name);
        box->setPlaceholderText(name);
        return box;
    };
    title_ = field(tr("The step's title"), 1, &LessonStep::title);
    text_ = field(tr("The step's text"), 5, &LessonStep::text);
    text_->setToolTip(
        tr("You can use **bold**, *italic*, `code`, glossary links such as [warps](warp), and figures of "
           "the run such as {occupancy}."));
    question_ = new QuestionForm(
        [this](const QString& gesture, const std::function<void(Question&)>& change) {
            edit_step(gesture, [&](LessonStep& step) { change(step.question); });
        },
        [this] { return document_.scenario(); });

    focus_ = new FocusForm(
        [this](const std::function<void(Focus&)>& change) {
            edit_step({}, [&](LessonStep& step) { change(step.focus); });
        },
        view_.panes);

    const auto button = [](const QString& text, const QString& tip, const std::function<void()>& action) {
        QPushButton* made = make_button(text, "", action);
        made->setAccessibleName(tip);
        made->setToolTip(tip);
        return made;
    };
    const auto update_state = [this] {
        edit_step({}, [this](LessonStep& step) {
            step.scenario = document_.scenario();
            step.viewpoint = view_.viewpoint();
            step.focus.comparison = view_.comparison();
        });
    };
    QWidget* tools = stack(Qt::Horizontal,
                           {{button("↑", tr("Move the step up"), [this] { move_step(-1); }), 0},
                            {button("↓", tr("Move the step down"), [this] { move_step(1); }), 0},
                            {button(tr("Update"), tr("Give this step the current state"), update_state), 1},
                            {button(tr("Remove"), tr("Remove the step"), [this] { remove_step(); }), 1}},
                           4);
    return stack(Qt::Vertical, {{tools, 0}, {title_, 0}, {text_, 0}, {focus_, 0}, {question_, 0}}, 6);
}

int LessonEditor::chosen() const { return std::min(steps_->currentRow(), count_of(document_.lesson().steps) - 1); }

void LessonEditor::choose_quietly(int index) {
    const QSignalBlocker quiet(steps_);
    steps_->setCurrentRow(index);
    refresh();
}

void LessonEditor::add_step() {
    if (count_of(document_.lesson().steps) >= limits::lesson_steps) return;
    const int index = chosen() + 1;
    const LessonStep step{.title = Terms::kernel_name(document_.launch()).toStdString(),
                          .scenario = document_.scenario(),
                          .viewpoint = view_.viewpoint(),
                          .focus = {.comparison = view_.comparison()}};
    document_.edit_lesson([&](Lesson& lesson) { lesson.steps.insert(lesson.steps.begin() + index, step); });
    choose_quietly(index);
}

void LessonEditor::edit_step(const QString& gesture, const std::function<void(LessonStep&)>& change) {
    if (chosen() < 0) return;
    document_.edit_lesson([&](Lesson& lesson) { change(lesson.steps[chosen()]); },
                          gesture.isEmpty() ? gesture : gesture + QString::number(chosen()));
}

void LessonEditor::move_step(int by) {
    const int from = chosen();
    if (from < 0 || from + by < 0 || from + by >= steps_->count()) return;
    document_.edit_lesson([&](Lesson& lesson) { std::swap(lesson.steps[from], lesson.steps[from + by]); });
    choose_quietly(from + by);
}

void LessonEditor::remove_step() {
    if (chosen() >= 0)
        document_.edit_lesson([&](Lesson& lesson) { lesson.steps.erase(lesson.steps.begin() + chosen()); });
}

void LessonEditor::show_state() {
    refresh();
    if (chosen() < 0) return;
    const LessonStep step = document_.lesson().steps[chosen()];
    document_.adopt(step.scenario);
    view_.show(step);
}

void LessonEditor::refresh() {
    const Lesson& lesson = document_.lesson();
    const QSignalBlocker quiet(steps_);
    lesson_title_->show_text(lesson.title);
    while (steps_->count() > count_of(lesson.steps)) delete steps_->takeItem(steps_->count() - 1);
    while (steps_->count() < count_of(lesson.steps)) steps_->addItem(QString());
    for (int i = 0; i < steps_->count(); ++i)
        steps_->item(i)->setText(QString("%1  %2").arg(i + 1).arg(qt(lesson.steps[i].title).simplified()));
    if (steps_->currentRow() < 0) steps_->setCurrentRow(steps_->count() - 1);
    step_form_->setVisible(chosen() >= 0);
    if (chosen() < 0) return;
    title_->show_text(lesson.steps[chosen()].title);
    text_->show_text(lesson.steps[chosen()].text);
    focus_->show_focus(lesson.steps[chosen()].focus);
    question_->show_question(lesson.steps[chosen()].question);
}

}  // namespace warpglass

#include "app/gui/lessons/question_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/common/lesson_text.h"
#include "app/common/qt_text.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/text_box.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using enum QuestionKind;

constexpr double usual_result_tolerance = 1e-4;

QDoubleSpinBox* make_figure() {
    auto* spin = new QDoubleSpinBox;
    spin->setRange(0, limits::cycles);
    spin->setKeyboardTracking(false);
    spin->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return spin;
}

/// Each item of a combo box carries its value, so that their order means nothing.
template <class Enum>
void offer(QComboBox* box, const QString& label, Enum value) {
    box->addItem(label, static_cast<int>(value));
}

template <class Enum>
Enum chosen_in(const QComboBox* box) {
    return static_cast<Enum>(box->currentData().toInt());
}

template <class Enum>
void choose(QComboBox* box, Enum value) {
    box->setCurrentIndex(box->findData(static_cast<int>(value)));
}

QComboBox* make_measures() {
    QComboBox* box = make_combo({});
    for (const Measure measure : every<Measure>()) offer(box, LessonText::label(measure), measure);
    return box;
}

std::vector<std::string> filled_lines(const std::string& text, int most) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!trimmed(line).empty() && count_of(lines) < most) lines.emplace_back(line);
    }
    return lines;
}

Condition& goal_in(Question& question) {
    if (question.conditions.empty()) question.conditions.push_back({Measure::Occupancy, 100});
    return question.conditions.front();
}

}  // namespace

QuestionForm::QuestionForm(Edit edit, std::function<Scenario()> scenario_on_show)
    : edit_(std::move(edit)), scenario_on_show_(std::move(scenario_on_show)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    QComboBox* kind = make_combo({});
    offer(kind, tr("None"), None);
    offer(kind, tr("Predict: a choice"), Choice);
    offer(kind, tr("Predict: a number"), Number);
    offer(kind, tr("A challenge"), Challenge);
    offer(kind, tr("A coding exercise"), Exercise);
    connect(kind, &QComboBox::activated, this, [this, kind] {
        edit_({}, [chosen = chosen_in<QuestionKind>(kind)](Question& question) {
            if (question.kind == chosen) return;
            question.conditions.clear();
            question.tolerance = chosen == Exercise ? usual_result_tolerance : 0;
            question.kind = chosen;
            if (question.kind == Challenge) goal_in(question);
        });
    });
    add(tr("Question"), kind, {None, Choice, Number, Challenge, Exercise},
        [kind](const Question& question) { choose(kind, question.kind); });
    add_text(tr("What to ask"), {Choice, Number, Challenge, Exercise}, &Question::prompt);
    add_choices();
    add_number();
    add_goal();
    add_solution();
    add_exercise();
    add_text(tr("A hint"), {Choice, Number, Challenge, Exercise}, &Question::hint);
    add_text(tr("Explanation, shown afterwards"), {Choice, Number, Challenge, Exercise}, &Question::explanation);
}

void QuestionForm::show_question(const Question& question) {
    for (const auto& show : showers_) show(question);
}

void QuestionForm::add(const QString& label, QWidget* control, const Kinds& kinds,
                       std::function<void(const Question&)> show) {
    control->setAccessibleName(label);
    QWidget* row = stack(Qt::Vertical, {{make_label(label, "muted", true), 0}, {control, 0}}, 2);
    layout()->addWidget(row);
    showers_.emplace_back([row, control, kinds, show = std::move(show)](const Question& question) {
        const QSignalBlocker quiet(control);
        row->setVisible(std::ranges::count(kinds, question.kind) > 0);
        show(question);
    });
}

void QuestionForm::add_text(const QString& label, const Kinds& kinds, std::string Question::* member) {
    auto* box = new TextBox(3, [this, label, member](const std::string& text) {
        edit_(label, [&](Question& question) { question.*member = text; });
    });
    add(label, box, kinds, [box, member](const Question& question) { box->show_text(question.*member); });
}

void QuestionForm::add_choices() {
    auto* choices = new TextBox(4, [this](const std::string& text) {
        edit_("choices", [&](Question& question) {
            question.choices = filled_lines(text, limits::choices);
            question.answer = std::min(question.answer, std::max(0, count_of(question.choices) - 1));
        });
    });
    add(tr("Choices, one to a line"), choices, {Choice},
        [choices](const Question& question) { choices->show_text(joined(question.choices, "\n")); });

    QComboBox* answer = make_combo({});
    connect(answer, &QComboBox::activated, this,
            [this](int index) { edit_({}, [index](Question& question) { question.answer = index; }); });
    add(tr("The right choice"), answer, {Choice}, [answer](const Question& question) {
        answer->clear();
        for (const std::string& choice : question.choices) answer->addItem(qt(choice));
        answer->setCurrentIndex(question.answer);
    });
}

void QuestionForm::add_number() {
    QComboBox* measure = make_measures();
    connect(measure, &QComboBox::activated, this, [this, measure] {
        edit_({}, [measure](Question& question) { question.measure = chosen_in<Measure>(measure); });
    });
    add(tr("The answer, taken from the run"), measure, {Number},
        [measure](const Question& question) { choose(measure, question.measure); });

    QDoubleSpinBox* tolerance = make_figure();
    connect(tolerance, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { edit_("tolerance", [value](Question& question) { question.tolerance = value; }); });
    add(tr("Counts as right within"), tolerance, {Number},
        [tolerance](const Question& question) { tolerance->setValue(question.tolerance); });
}

void QuestionForm::add_goal() {
    auto* has_goal = new QCheckBox(tr("Right results are not enough"));
    connect(has_goal, &QCheckBox::clicked, this, [this](bool is_on) {
        edit_({}, [is_on](Question& question) {
            question.conditions.clear();
            if (is_on) question.conditions.push_back({.measure = Measure::Speedup, .least = 2});
        });
    });
    add(tr("A further goal"), has_goal, {Exercise},
        [has_goal](const Question& question) { has_goal->setChecked(!question.conditions.empty()); });

    QComboBox* measure = make_measures();
    QComboBox* side = make_combo({tr("At least"), tr("At most")});
    QDoubleSpinBox* bound = make_figure();
    const auto store = [=, this] {
        Condition goal{chosen_in<Measure>(measure)};
        if (side->currentIndex() == 0) {
            goal.least = bound->value();
        } else {
            goal.most = bound->value();
        }
        edit_("goal", [&](Question& question) { goal_in(question) = goal; });
    };
    connect(measure, &QComboBox::activated, this, store);
    connect(side, &QComboBox::activated, this, store);
    connect(bound, &QDoubleSpinBox::valueChanged, this, store);
    QWidget* limit = stack(Qt::Horizontal, {{side, 1}, {bound, 1}}, 6);
    QWidget* fields = stack(Qt::Vertical, {{measure, 0}, {limit, 0}}, 4);
    add(tr("Goal"), fields, {Challenge, Exercise}, [=](Question question) {
        if (question.conditions.empty()) fields->parentWidget()->hide();
        const Condition& goal = goal_in(question);
        const QSignalBlocker quiet(bound);
        choose(measure, goal.measure);
        side->setCurrentIndex(goal.least ? 0 : 1);
        bound->setValue(goal.least.value_or(goal.most.value_or(0)));
    });
}

void QuestionForm::add_solution() {
    QPushButton* solution = make_button(
        {}, "", [this] { edit_({}, [this](Question& question) { question.solution = scenario_on_show_(); }); });
    add(tr("Solution, or reference kernel"), solution, {Challenge, Exercise}, [solution](const Question& question) {
        solution->setText(question.solution ? tr("Replace it with the current state") : tr("Use the current state"));
    });
}

void QuestionForm::add_exercise() {
    auto* inputs = new TextBox(3, [this](const std::string& text) {
        edit_("inputs", [&](Question& question) { question.inputs = filled_lines(text, most_hidden_inputs); });
    });
    inputs->setPlaceholderText("1000\n33x17 stride=3");
    add(tr("Hidden sizes, one to a line"), inputs, {Exercise},
        [inputs](const Question& question) { inputs->show_text(joined(question.inputs, "\n")); });

    QDoubleSpinBox* tolerance = make_figure();
    tolerance->setDecimals(6);
    connect(tolerance, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { edit_("tolerance", [value](Question& question) { question.tolerance = value; }); });
    add(tr("Relative tolerance of results"), tolerance, {Exercise},
        [tolerance](const Question& question) { tolerance->setValue(question.tolerance); });
}

}  // namespace warpglass

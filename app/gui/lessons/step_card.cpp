#include "app/gui/lessons/step_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

#include "app/common/messages.h"
#include "app/common/qt_text.h"
#include "app/gui/lessons/lesson_text.h"
#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/glossary.h"
#include "app/gui/widgets/markdown.h"

namespace warpglass {
namespace {

QLabel* make_prose(const char* role, const std::function<void(const QString&)>& look_up) {
    QLabel* label = make_label({}, role, true);
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    label->setFocusPolicy(Qt::TabFocus);
    QObject::connect(label, &QLabel::linkHovered, label,
                     [label](const QString& key) { show_tip(label, QCursor::pos(), Glossary::tip(key)); });
    if (look_up) QObject::connect(label, &QLabel::linkActivated, label, look_up);
    return label;
}

/// A button whose text wraps.
QPushButton* make_choice(const QString& text, const std::function<void()>& action) {
    QPushButton* button = make_button({}, "choice", action);
    button->setAccessibleName(text);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    auto* layout = new QVBoxLayout(button);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(make_label(text, "prose", true));
    return button;
}

}  // namespace

StepCard::StepCard(Tutor& tutor, Qt::Orientation orientation, const std::function<void(const QString&)>& look_up)
    : tutor_(tutor),
      is_banner_(orientation == Qt::Horizontal),
      title_(make_label({}, "heading", true)),
      text_(make_prose("prose", look_up)),
      prompt_(make_prose("prompt", look_up)),
      verdict_(make_prose("verdict", look_up)),
      choices_(stack(Qt::Vertical, {}, 5)),
      number_(new QLineEdit),
      complaint_(make_label(tr("Type a number."), "error")),
      give_up_(make_button(tr("Just show me"), "link", [this] { tutor_.predict(std::nullopt); })),
      solution_(make_button(tr("Show a solution"), "link", [this] { tutor_.show_solution(); })) {
    number_->setAccessibleName(tr("Your prediction"));
    number_->setPlaceholderText(tr("Your prediction"));
    connect(number_, &QLineEdit::returnPressed, this, &StepCard::check_number);
    number_row_ =
        stack(Qt::Horizontal, {{number_, 1}, {make_button(tr("Check"), "primary", [this] { check_number(); }), 0}}, 6);
    question_ = stack(Qt::Vertical,
                      {{prompt_, 0},
                       {choices_, 0},
                       {number_row_, 0},
                       {complaint_, 0},
                       {verdict_, 0},
                       {give_up_, 0},
                       {solution_, 0},
                       {nullptr, 1}},
                      7);
    QWidget* prose = stack(Qt::Vertical, {{title_, 0}, {text_, 0}, {nullptr, 1}}, is_banner_ ? 2 : 6);
    const int stretch = is_banner_ ? 1 : 0;
    fill(*this, stack(orientation, {{prose, stretch}, {question_, stretch}}, 14));
    connect(&tutor, &Tutor::changed, this, &StepCard::refresh);
    connect(&tutor, &Tutor::step_shown, number_, &QLineEdit::clear);
    refresh();
}

void StepCard::check_number() {
    const std::optional<double> guess = LessonText::number_in(number_->text());
    complaint_->setVisible(!guess);
    if (!guess) return;
    window()->setFocus();
    tutor_.predict(guess);
}

void StepCard::list_choices() {
    if (listed_ == tutor_.step().question.choices) return;
    listed_ = tutor_.step().question.choices;
    qDeleteAll(choices_->findChildren<QPushButton*>());
    for (int i = 0; i < count_of(listed_); ++i) {
        const QString text = QString("%1  %2").arg(QChar('A' + i), qt(listed_[i]));
        choices_->layout()->addWidget(make_choice(text, [this, i] { tutor_.predict(i); }));
    }
}

QString StepCard::why_no_figures() const {
    if (const Problem* cause = tutor_.problem()) return Messages::of(*cause);
    return tutor_.is_busy() ? tr("Simulating…") : tr("The run was stopped.");
}

QString StepCard::prediction_verdict() const {
    const Question& question = tutor_.step().question;
    const bool is_choice = question.kind == QuestionKind::Choice;
    if (!is_choice && !tutor_.figures()) return why_no_figures();
    const Figures figures = tutor_.figures().value_or(Figures{});
    QString truth;
    if (!is_choice) truth = LessonText::figure(figures, question.measure);
    if (is_choice && question.answer < count_of(question.choices)) truth = qt(question.choices[question.answer]);
    QString pattern = tr("Answer: %1");
    if (const auto& guess = tutor_.guess())
        pattern = is_right(question, figures, *guess) ? tr("✓ Right: %1") : tr("✗ Not quite. Answer: %1");
    return "**" + pattern.arg(truth) + "**\n" + LessonText::filled(question.explanation, tutor_.figures());
}

QString StepCard::challenge_verdict() const {
    const Question& question = tutor_.step().question;
    const std::optional<Attempt> attempt = tutor_.attempt();
    if (!attempt) return why_no_figures();
    if (!attempt->keeps_the_task)
        return tr("Keep this step's GPU, clocks, kernel and problem. Reset brings them back.");
    QStringList lines{"**" + (attempt->is_solved ? tr("✓ Solved") : tr("Not there yet")) + "**"};
    for (const Condition& condition : question.conditions) {
        lines << QString("%1: %2").arg(LessonText::label(condition.measure),
                                       LessonText::figure(attempt->figures, condition.measure));
    }
    if (is_banner_) lines = {lines.join("  ")};
    if (attempt->is_solved) lines << LessonText::filled(question.explanation, attempt->figures);
    return lines.join('\n');
}

/// While the view is covered there is room for type that the back row can read.
void StepCard::set_large(bool is_large) {
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->property("large").toBool() == is_large) continue;
        label->setProperty("large", is_large);
        label->style()->polish(label);
    }
}

void StepCard::refresh() {
    if (!tutor_.is_open()) return;
    const LessonStep& step = tutor_.step();
    const Question& question = step.question;
    const bool asks = tutor_.awaits_prediction();
    const bool is_challenge = question.kind == QuestionKind::Challenge;
    const bool is_solved = is_challenge && tutor_.attempt() && tutor_.attempt()->is_solved;

    list_choices();
    set_large(is_banner_ && asks);
    title_->setText(qt(step.title));
    text_->setText(rich_text(LessonText::filled(step.text, tutor_.figures())));
    question_->setVisible(question.kind != QuestionKind::None);
    prompt_->setText(rich_text(LessonText::filled(question.prompt, tutor_.figures())));
    choices_->setVisible(asks && question.kind == QuestionKind::Choice);
    number_row_->setVisible(asks && question.kind == QuestionKind::Number);
    complaint_->hide();
    give_up_->setVisible(asks && !is_banner_);
    solution_->setVisible(is_challenge && question.solution && !is_solved && !is_banner_);
    verdict_->setVisible(!asks);
    verdict_->clear();
    if (!asks) verdict_->setText(rich_text(is_challenge ? challenge_verdict() : prediction_verdict()));
}

}  // namespace warpglass

#include "app/gui/lessons/step_card.h"

#include <QBoxLayout>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <algorithm>

#include "app/common/lesson_text.h"
#include "app/common/qt_text.h"
#include "app/gui/lessons/verdict_text.h"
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

StepCard::StepCard(const Look& look, Tutor& tutor, Qt::Orientation orientation,
                   const std::function<void(const QString&)>& look_up)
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
      solution_(make_button(tr("Show a solution"), "link", [this] { tutor_.show_solution(); })),
      hint_link_(make_button(tr("Give me a hint"), "link",
                             [this] {
                                 shows_hint_ = true;
                                 refresh();
                             })),
      change_(make_button(tr("Change my answer"), "link", [this] { tutor_.withdraw_answer(); })),
      again_(make_button(tr("Start this lesson again"), "link", [this] { tutor_.start_again(); })),
      hint_(make_prose("prose", look_up)),
      cells_(new Canvas(look, tr("The wrong cells"), [this](Painter& painter) { draw_wrong_cells(painter); })) {
    cells_->set_height(64);
    cells_->setFocusPolicy(Qt::NoFocus);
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
                       {cells_, 0},
                       {hint_, 0},
                       {hint_link_, 0},
                       {give_up_, 0},
                       {solution_, 0},
                       {change_, 0},
                       {again_, 0},
                       {nullptr, 1}},
                      7);
    QWidget* prose = stack(Qt::Vertical, {{title_, 0}, {text_, 0}, {nullptr, 1}}, is_banner_ ? 2 : 6);
    const int stretch = is_banner_ ? 1 : 0;
    fill(*this, stack(orientation, {{prose, stretch}, {question_, stretch}}, 14));
    connect(&tutor, &Tutor::changed, this, &StepCard::refresh);
    connect(&tutor, &Tutor::step_shown, this, &StepCard::begin_step);
    refresh();
}

void StepCard::begin_step() {
    number_->clear();
    shows_hint_ = false;
    refresh();
    focus_answer();
}

void StepCard::showEvent(QShowEvent* /*event*/) { focus_answer(); }

/// A presenter's clicker sends letters too, which the box would swallow.
void StepCard::focus_answer() {
    if (is_banner_) return;
    if (number_->isVisible()) {
        number_->setFocus();
        number_->selectAll();
    } else if (isAncestorOf(window()->focusWidget())) {
        window()->setFocus();  // else Space would press whichever link inherited the focus
    }
}

void StepCard::check_number() {
    const std::optional<double> guess = LessonText::number_in(number_->text());
    complaint_->setVisible(!guess);
    if (!guess) return;
    window()->setFocus();
    tutor_.predict(guess);
    focus_answer();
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

/// The buffer as a picture, in rows of the problem's width if it has one.
void StepCard::draw_wrong_cells(Painter& painter) const {
    const std::optional<Attempt> attempt = tutor_.attempt();
    if (!attempt || !attempt->difference) return;
    const Difference& difference = *attempt->difference;
    const Dim3 problem = attempt->plan->launches[difference.launch].problem_size;
    constexpr std::int64_t usual_columns = 64;
    constexpr std::int64_t longest_side = 256;
    const bool is_matrix = problem.dimensions() > 1 && problem.count() == difference.cells;
    const std::int64_t columns = is_matrix ? problem.x : std::min(usual_columns, difference.cells);
    const std::int64_t rows = divide_up(difference.cells, columns);
    const std::int64_t across = divide_up(columns, longest_side);
    const std::int64_t down = divide_up(rows, longest_side);

    // A pixel that stands for several cells is wrong if any of them is.
    QImage image(static_cast<int>(divide_up(columns, across)), static_cast<int>(divide_up(rows, down)),
                 QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    const QRgb wrong = painter.colors.danger.rgba();
    const QRgb right = painter.colors.line.rgba();
    for (std::int64_t cell = 0; cell < difference.cells; ++cell) {
        const QPoint at(static_cast<int>(cell % columns / across), static_cast<int>(cell / columns / down));
        if (image.pixel(at) != wrong) image.setPixel(at, difference.is_wrong[cell] ? wrong : right);
    }
    const QSizeF size = QSizeF(image.size()).scaled(painter.area.size(), Qt::KeepAspectRatio);
    painter.device.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.device.drawImage(QRectF({}, size), image);
    painter.explain(painter.area, tr("The wrong cells"));
}

/// While the view is covered there is room for type that the back row can read.
void StepCard::set_large(bool is_large) {
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->property("large").toBool() == is_large) continue;
        label->setProperty("large", is_large);
        label->style()->polish(label);
    }
}

void StepCard::show_question() {
    const Question& question = tutor_.step().question;
    const bool is_step = !tutor_.shows_score();
    const bool asks = is_step && tutor_.awaits_prediction();
    list_choices();
    prompt_->setText(rich_text(LessonText::filled(question.prompt, tutor_.figures())));
    prompt_->setVisible(is_step);
    choices_->setVisible(asks && question.kind == QuestionKind::Choice);
    const QList<QPushButton*> buttons = choices_->findChildren<QPushButton*>();
    for (int choice = 0; choice < buttons.size(); ++choice) buttons[choice]->setEnabled(tutor_.guess() != choice);
    number_row_->setVisible(asks && question.kind == QuestionKind::Number);
    complaint_->hide();

    const QString verdict = is_step ? VerdictText::of_step(tutor_) : VerdictText::of_lesson(tutor_);
    verdict_->setText(rich_text(verdict));
    verdict_->setVisible(!verdict.isEmpty());
    const std::optional<Attempt> attempt = tutor_.attempt();
    cells_->setVisible(is_step && !is_banner_ && attempt && attempt->difference);
    cells_->update();
}

void StepCard::show_links() {
    const Question& question = tutor_.step().question;
    const std::optional<Attempt> attempt = tutor_.attempt();
    const bool is_homework = tutor_.lesson().is_student_copy;
    const bool has_links = !is_banner_ && !tutor_.shows_score();
    const bool asks = has_links && tutor_.awaits_prediction();
    const bool is_open_task = has_links && question.is_task() && !(attempt && attempt->is_solved());
    // Elsewhere a wrong answer brings the hint.
    const bool offers_hint = !question.hint.empty() && (is_open_task || (asks && is_homework));

    hint_->setText(rich_text(LessonText::filled(question.hint, tutor_.figures())));
    hint_->setVisible(offers_hint && shows_hint_);
    hint_link_->setVisible(offers_hint && !shows_hint_);
    give_up_->setVisible(asks && !is_homework);
    solution_->setVisible(is_open_task && question.solution);
    change_->setVisible(has_links && is_homework && question.is_prediction() && !asks);
    again_->setVisible(!is_banner_ && tutor_.shows_score() && !is_homework);
}

void StepCard::refresh() {
    if (!tutor_.is_open()) return;
    const LessonStep& step = tutor_.step();
    const bool is_step = !tutor_.shows_score();
    title_->setText(is_step ? qt(step.title) : tr("The end of this lesson"));
    text_->setText(rich_text(LessonText::filled(step.text, tutor_.figures())));
    text_->setVisible(is_step);
    question_->setVisible(!is_step || step.question.kind != QuestionKind::None);
    show_question();
    show_links();
    set_large(is_banner_ && tutor_.awaits_prediction());
}

}  // namespace warpglass

#include "app/gui/lessons/lesson_panel.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QScrollArea>

#include "app/common/bundled_lessons.h"
#include "app/common/qt_text.h"
#include "app/gui/lessons/glossary_pane.h"
#include "app/gui/lessons/homework_pane.h"
#include "app/gui/lessons/lesson_contents.h"
#include "app/gui/lessons/step_card.h"
#include "app/gui/widgets/controls.h"
#include "core/support/limits.h"

namespace warpglass {
namespace {

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    scroll_column(*area, content);
    content->layout()->setContentsMargins(0, 0, 4, 0);
    return area;
}

}  // namespace

LessonPanel::LessonPanel(AppState& app_state, ViewAccess view, const std::function<void()>& close)
    : app_state_(app_state),
      tutor_(app_state.tutor),
      pages_(new QStackedWidget),
      title_(make_label({}, "title", true)),
      up_(make_button(
          "‹", "menu",
          [this] { show_page(page() == Page::Glossary && tutor_.is_open() ? Page::Step : Page::Contents); })),
      glossary_(new GlossaryPane(app_state.look)) {
    setObjectName("side");
    setAttribute(Qt::WA_StyledBackground);
    QPushButton* shut = make_button("✕", "menu", close);
    for (const auto& [button, name] : {std::pair(up_, tr("Back")), std::pair(shut, tr("Close the lessons"))}) {
        button->setAccessibleName(name);
        button->setToolTip(name);
    }
    page_widgets_[Page::Contents] = make_contents_page();
    page_widgets_[Page::Step] = make_step_page();
    page_widgets_[Page::Glossary] = glossary_;
    page_widgets_[Page::Editor] = make_editor_page(std::move(view));
    for (QWidget* page : page_widgets_.values) pages_->addWidget(page);
    QWidget* header = stack(Qt::Horizontal, {{up_, 0}, {title_, 1}, {shut, 0}}, 2);
    fill(*this, stack(Qt::Vertical, {{header, 0}, {pages_, 1}}, 4));
    layout()->setContentsMargins(15, 8, 10, 10);
    app_state.look.follow(this, [this] { setFixedWidth(app_state_.look.scaled(310)); });
    connect(&tutor_, &Tutor::step_shown, this, [this] { show_page(Page::Step); });
    connect(&tutor_, &Tutor::changed, this, &LessonPanel::refresh);
    connect(&app_state.document, &Document::changed, this, &LessonPanel::refresh);
    show_page(tutor_.is_open() ? Page::Step : Page::Contents);
}

QWidget* LessonPanel::make_contents_page() {
    write_ = make_button(tr("Write a lesson"), "", [this] { show_page(Page::Editor); });
    QWidget* more =
        stack(Qt::Horizontal, {{make_button(tr("Glossary"), "", [this] { look_up({}); }), 1}, {write_, 1}}, 6);
    return stack(Qt::Vertical, {{new LessonContents(app_state_), 1}, {more, 0}}, 6);
}

QWidget* LessonPanel::make_step_page() {
    progress_ = new Canvas(app_state_.look, tr("Steps"), [this](Painter& painter) { draw_progress(painter); });
    progress_->set_height(14);
    back_ = make_button(tr("Back"), "", [this] { tutor_.go_back(); });
    reset_ = make_button(tr("Reset"), "menu", [this] { tutor_.reset_step(); });
    next_ = make_button({}, "primary", [this] { go_on(); });
    edit_ = make_button({}, "link", [this] { copy_lesson(); });
    unfocus_ = make_button(tr("Show all panes and controls"), "link", [this] { tutor_.set_focused(false); });
    auto* card = new StepCard(app_state_.look, tutor_, Qt::Vertical, [this](const QString& key) { look_up(key); });
    return stack(Qt::Vertical,
                 {{progress_, 0},
                  {scrolling(stack(Qt::Vertical, {{card, 0}, {nullptr, 1}, {unfocus_, 0}, {edit_, 0}}, 4)), 1},
                  {stack(Qt::Horizontal, {{back_, 0}, {reset_, 0}, {nullptr, 1}, {next_, 0}}, 4), 0}},
                 6);
}

QWidget* LessonPanel::make_editor_page(ViewAccess view) {
    editor_ = new LessonEditor(app_state_.document, std::move(view));
    QPushButton* play = make_button(tr("Try it as a student"), "", [this] {
        const int step = editor_->chosen();
        tutor_.open_own();
        tutor_.go_to(step);
    });
    return stack(Qt::Vertical, {{scrolling(editor_), 1}, {play, 0}, {new HomeworkPane(app_state_), 0}}, 6);
}

void LessonPanel::draw_progress(Painter& painter) {
    if (!tutor_.is_open()) return;
    const int count = count_of(tutor_.lesson().steps);
    const Tiling steps(painter.area.adjusted(0, 0, -1, 0), count, 1);
    for (int i = 0; i < count; ++i) {
        const QRectF cell = steps.cell(i, 0).adjusted(0, 0, count > 40 ? 0 : -3, 0);
        const double inset = i == tutor_.index() ? 2 : 5;
        const bool is_lit = tutor_.is_done(i) || i == tutor_.index();
        painter.box(cell.adjusted(0, inset, 0, -inset), is_lit ? painter.colors.accent : painter.colors.line, 2);
        QString tip = tr("Step %1 of %2").arg(i + 1).arg(count) + '\n' + qt(tutor_.lesson().steps[i].title);
        painter.spot({cell, [tip](QPointF) { return tip; }, [this, i](QPointF) { tutor_.go_to(i); }});
    }
}

void LessonPanel::show_page(Page page) {
    if (page == Page::Editor) tutor_.close();
    page_ = page;
    refresh();
}

void LessonPanel::look_up(const QString& key) {
    show_page(Page::Glossary);
    glossary_->look_up(key);
}

void LessonPanel::add_step() {
    if (!may_edit()) return;
    editor_->add_step();
    const Scenario added = app_state_.document.scenario();
    const bool was_lent = tutor_.is_open();
    show_page(Page::Editor);
    if (was_lent) app_state_.document.adopt(added);
}

void LessonPanel::go_on() {
    const bool has_more = tutor_.go_on();
    if (!has_more) show_page(Page::Contents);
}

void LessonPanel::copy_lesson() {
    if (!tutor_.bundled_name().empty()) {
        app_state_.document.edit_lesson([&copied = tutor_.lesson()](Lesson& own) {
            if (own.title.empty()) own.title = copied.title;
            if (count_of(own.steps) + count_of(copied.steps) <= limits::lesson_steps)
                own.steps.insert(own.steps.end(), copied.steps.begin(), copied.steps.end());
        });
    }
    show_page(Page::Editor);
}

QString LessonPanel::title() const {
    switch (page_) {
        case Page::Contents: return tr("Lessons");
        case Page::Step: return qt(tutor_.lesson().title);
        case Page::Glossary: return tr("Glossary");
        case Page::Editor: return tr("My lesson");
        case Page::Count: break;
    }
    return {};
}

QString LessonPanel::next_label() const {
    if (tutor_.index() + 1 < count_of(tutor_.lesson().steps)) return tr("Next");
    if (tutor_.has_questions() && !tutor_.shows_score()) return tr("Next");
    return tutor_.next_lesson().empty() ? tr("Finish") : tr("Next lesson");
}

void LessonPanel::refresh() {
    if (page_ == Page::Step && !tutor_.is_open()) page_ = Page::Contents;
    if (page_ == Page::Editor && !may_edit()) page_ = Page::Contents;
    pages_->setCurrentWidget(page_widgets_[page_]);
    title_->setText(title());
    up_->setVisible(page() != Page::Contents);
    write_->setEnabled(may_edit());
    if (!tutor_.is_open()) return;
    const Focus focus = tutor_.focus();
    unfocus_->setVisible(!tutor_.shows_score() && !tutor_.awaits_prediction() && !focus.hidden_panes.empty());
    edit_->setVisible(may_edit());
    back_->setEnabled(tutor_.index() > 0 || tutor_.shows_score());
    reset_->setVisible(app_state_.document.scenario() != tutor_.step().scenario);
    next_->setText(next_label());
    edit_->setText(tutor_.bundled_name().empty() ? tr("Edit this lesson") : tr("Copy into my own lesson"));
    progress_->update();
}

}  // namespace warpglass

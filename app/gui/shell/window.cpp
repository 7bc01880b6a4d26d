#include "app/gui/shell/window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QThread>

#include "app/common/qt_text.h"
#include "app/gui/editor/editor_pane.h"
#include "app/gui/lessons/step_card.h"
#include "app/gui/settings/launch_panel.h"
#include "app/gui/shell/top_bar.h"
#include "app/gui/shell/transport_bar.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

constexpr QSize usual_size(1280, 720);
/// A frame's size is not known until the window is on screen.
constexpr QMargins room_for_frame(8, 40, 8, 8);
// In pixels at a zoom of 1.
constexpr int width_for_two_panels = 1450;
constexpr int width_for_code_and_two_runs = 1800;

/// A scroll area gives wrapping text its preferred height, and so would scroll long before it must.
class SqueezableRow : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;
    bool hasHeightForWidth() const override { return false; }
};

QBoxLayout* box_of(QWidget* holder) { return static_cast<QBoxLayout*>(holder->layout()); }

LaunchForm* make_slider_row(AppState& app_state) {
    auto* form = new LaunchForm(app_state.look, app_state.document, app_state.runner, Qt::Horizontal);
    form->setObjectName("transport");
    form->setAttribute(Qt::WA_StyledBackground);
    form->layout()->setContentsMargins(16, 5, 16, 3);
    for (const Axis axis : every<Axis>()) form->add_slider(axis);
    form->add_knobs();
    QObject::connect(&app_state.tutor, &Tutor::changed, form, &Form::refresh);
    return form;
}

}  // namespace

Window::Window(AppState& app_state)
    : app_state_(app_state),
      run_display_(new RunDisplay(app_state)),
      notices_(new NoticeBar),
      files_(app_state, *run_display_, *notices_, [this] { set_editing(true); }),
      exports_(app_state, *run_display_, *notices_),
      top_bar_(new TopBar(*this, app_state)),
      launch_panel_(new LaunchPanel(app_state, [this] { set_learning(true); })),
      is_learning_(app_state.tutor.is_open()) {
    setAcceptDrops(true);
    setFocusPolicy(Qt::ClickFocus);
    auto* transport = new TransportBar(app_state.look, app_state.playback, *this, [this] {
        app_state_.workbench.stop();
        app_state_.program.stop();
        app_state_.tutor.stop();
        controller().stop_work();
    });
    transport_ = transport;
    QWidget* middle = stack(Qt::Horizontal, {{launch_panel_, 0}, {make_main_area(), 1}}, 0);
    middle_ = box_of(middle);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->setSizeConstraint(QLayout::SetNoConstraint);
    rows->addWidget(top_bar_);
    rows->addWidget(middle, 1);
    rows->addWidget(transport);

    const auto show_status = [this, transport] {
        transport->show_status(run_display_->position_label(), work_label());
    };
    connect(&controller(), &RunController::status_changed, this, show_status);
    connect(&app_state.workbench, &Workbench::status_changed, this, show_status);
    connect(&app_state.workbench, &Workbench::status_changed, this, &Window::show_title);
    connect(&app_state.document, &Document::history_changed, this, &Window::show_title);
    connect(&app_state.tutor, &Tutor::step_shown, this, &Window::show_step);
    new QShortcut(Qt::Key_PageDown, this, this, [this] { page(1); });
    new QShortcut(Qt::Key_PageUp, this, this, [this] { page(-1); });
    new QShortcut(Qt::Key_Escape, this, this, [this] { set_presenting(false); });
    connect(&controller(), &RunController::moment_shown, notices_,
            [this](const QString& sentence) { notices_->tell(sentence); });
    connect(&app_state.program, &ProgramSession::consent_needed, this, &Window::ask_to_run_host_code);
    connect(&app_state.program, &ProgramSession::changed, this, show_status);
    qApp->installEventFilter(this);
    resize(usual_size);
    setFocus();
    show_title();
    arrange();
}

/// The parts refer to each other and to members of this class, so they go first, and hear of nothing on the way.
Window::~Window() {
    const QSignalBlocker document(app_state_.document);
    const QSignalBlocker workbench(app_state_.workbench);
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* Window::make_main_area() {
    auto* beside = new QWidget;
    beside_ = new SqueezableRow(beside);
    beside_->setContentsMargins({});
    beside_->setSpacing(14);
    beside_->addWidget(run_display_, 10);
    app_state_.look.follow(beside, [this, beside] { beside->setMinimumWidth(app_state_.look.scaled(684)); });
    // When the window can't hold the view, it scrolls and is never cramped.
    auto* scroll = new QScrollArea;
    scroll->setWidget(beside);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);

    QWidget* area = stack(Qt::Vertical, {{notices_, 0}, {scroll, 1}}, 8);
    main_area_ = box_of(area);
    main_area_->setContentsMargins(20, 10, 16, 10);
    notices_->hide();
    return area;
}

QWidget* Window::make_strip() {
    LaunchForm* form = make_slider_row(app_state_);
    form->set_access([this](Control control) {
        return app_state_.tutor.focus().locks(control) ? ControlAccess::Locked : ControlAccess::Free;
    });
    form->add_block_sides();
    form->add_view_settings();
    form->add(make_button(tr("All settings"), "menu", [this] {
        shows_all_settings_ = true;
        arrange();
    }));
    return form;
}

QWidget* Window::make_presenter_strip() {
    LaunchForm* form = make_slider_row(app_state_);
    form->add_view_settings();
    form->set_access([this](Control control) {
        const std::set<Control> sliders{Control::Threads, Control::Registers, Control::SharedMemory, Control::Knobs};
        const bool is_shown = app_state_.tutor.focus().controls.value_or(sliders).contains(control);
        return is_shown ? ControlAccess::Free : ControlAccess::Hidden;
    });
    QPushButton* cover = make_button({}, "", [this] { toggle_results(); });
    QPushButton* play =
        make_button({}, "", [this] { app_state_.playback.set_playing(!app_state_.playback.is_playing()); });
    const auto word = [this, cover, play] {
        cover->setText(run_display_->is_covered() ? tr("Reveal") : tr("Hide"));
        play->setText(app_state_.playback.is_playing() ? tr("Pause") : tr("Play"));
    };
    word();
    connect(&controller(), &RunController::status_changed, cover, word);
    connect(&app_state_.playback, &Playback::playing_changed, cover, word);
    QPushButton* leave = make_button(tr("Leave"), "menu", [this] { set_presenting(false); });
    leave->setToolTip(tr("Esc leaves. Page Down and Page Up step, H hides the results, and %1 to %2 choose the view.")
                          .arg(QKeySequence(Qt::CTRL | Qt::Key_1).toString(QKeySequence::NativeText),
                               QKeySequence(Qt::CTRL | Qt::Key_7).toString(QKeySequence::NativeText)));
    form->add(stack(Qt::Horizontal, {{nullptr, 1}, {play, 0}, {cover, 0}, {leave, 0}}, 4));
    return form;
}

void Window::arrange() {
    const auto show_part = [](auto*& part, bool is_wanted, QBoxLayout* into, int index, const auto& make) {
        if (is_wanted && part == nullptr) {
            part = make();
            into->insertWidget(index, part);
        }
        if (part != nullptr) part->setVisible(is_wanted);
    };
    const bool presents = is_presenting();
    const bool has_strip = is_learning_ && !shows_all_settings_;
    const bool has_editor = is_editing_ && !presents;
    top_bar_->setVisible(!presents);
    transport_->setVisible(!presents);
    launch_panel_->set_foldable(is_learning_);
    launch_panel_->setVisible(!presents && !has_strip);
    show_part(lessons_, is_learning_ && !presents, middle_, 0, [this] {
        const ViewAccess view{.viewpoint = [this] { return controller().viewpoint(); },
                              .comparison = [this] { return run_display_->pinned(); },
                              .panes = [this] { return PaneFocus::panes_of(controller().pane().view()); },
                              .show =
                                  [this](const LessonStep& step) {
                                      run_display_->show_step(step);
                                      top_bar_->show_modes();
                                  }};
        return new LessonPanel(app_state_, view, [this] { set_learning(false); });
    });
    show_part(strip_, has_strip && !presents, box_of(this), 2, [this] { return make_strip(); });
    show_part(presenter_strip_, presents, box_of(this), 2, [this] { return make_presenter_strip(); });
    show_part(banner_, presents && app_state_.tutor.is_open(), main_area_, 0,
              [this] { return new StepCard(app_state_.look, app_state_.tutor, Qt::Horizontal, {}); });
    show_part(editor_, has_editor, beside_, 0, [this] {
        return new EditorPane(app_state_.look, app_state_.document, app_state_.runner, app_state_.workbench);
    });
    if (editor_ != nullptr) beside_->setStretchFactor(editor_, 12);
    share_width();
    top_bar_->show_modes();
    zoom_to_present();
}

void Window::share_width() {
    const Look& look = app_state_.look;
    const bool has_editor = is_editing_ && !is_presenting();
    const bool has_two_panels = is_learning_ && shows_all_settings_ && !is_presenting();
    run_display_->set_room_for_two(!has_editor || width() >= look.scaled(width_for_code_and_two_runs));
    controller().set_compact(has_editor || (has_two_panels && width() < look.scaled(width_for_two_panels)));
}

void Window::fit_on_screen() {
    const QRect room = screen()->availableGeometry();
    const QSize inside = room.size().shrunkBy(room_for_frame);
    if (inside.width() >= width() && inside.height() >= height()) return;
    setGeometry(QRect(room.topLeft(), size().boundedTo(room.size())));
    setWindowState(windowState() | Qt::WindowMaximized);
}

LessonPanel& Window::lessons() {
    set_presenting(false);
    set_learning(true);
    return *lessons_;
}

void Window::set_editing(bool is_editing) {
    shows_all_settings_ = false;
    is_editing_ = is_editing;
    arrange();
}

void Window::set_comparing(bool is_comparing) {
    if (is_comparing) {
        is_editing_ = false;
        shows_all_settings_ = false;
        run_display_->pin(app_state_.document.scenario());
    } else {
        run_display_->pin(std::nullopt);
    }
    arrange();
}

void Window::set_learning(bool is_learning) {
    if (!is_learning) app_state_.tutor.close();
    if (!is_learning && lessons_ != nullptr) lessons_->show_page(LessonPanel::Page::Contents);
    shows_all_settings_ = false;
    is_learning_ = is_learning;
    arrange();
}

/// An exercise brings the editor, and takes it away again.
void Window::show_step() {
    const bool is_exercise = app_state_.tutor.step().question.kind == QuestionKind::Exercise;
    if (is_exercise || has_lent_editor_) is_editing_ = is_exercise;
    has_lent_editor_ = is_exercise;
    set_learning(true);
}

void Window::set_presenting(bool is_presenting) {
    if (is_presenting == this->is_presenting()) return;
    if (is_presenting) {
        zoom_before_presenting_ = app_state_.look.zoom();
    } else {
        app_state_.look.set_zoom(*std::exchange(zoom_before_presenting_, std::nullopt));
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, is_presenting));
    setFocus();
    arrange();
}

void Window::zoom_to_present() {
    if (!is_presenting()) return;
    const double fit = std::min(share(width(), usual_size.width()), share(height(), usual_size.height()));
    const double zoom = fit * (app_state_.tutor.is_open() ? 1.1 : 1.25);  // a lesson's text needs room too
    if (zoom != app_state_.look.zoom()) app_state_.look.set_zoom(zoom);
}

void Window::toggle_results() {
    if (run_display_->is_covered()) {
        run_display_->reveal();
    } else {
        run_display_->hide_results();
    }
}

void Window::page(int direction) {
    if (direction > 0 && run_display_->is_covered()) {
        run_display_->reveal();
    } else if (app_state_.tutor.is_open()) {
        page_lesson(direction);
    } else {
        app_state_.playback.step(direction);
    }
}

/// When presenting, a step has a second stop: paused if it opens playing, and playing if it opens paused.
void Window::page_lesson(int direction) {
    Tutor& tutor = app_state_.tutor;
    Playback& playback = app_state_.playback;
    const bool moves = !run_display_->is_covered() && !tutor.shows_score() && playback.timeline().length() > 0;
    const bool is_as_opened = playback.is_playing() != tutor.step().viewpoint.is_paused;
    if (is_presenting() && moves && is_as_opened == (direction > 0)) {
        playback.set_playing(!playback.is_playing());
    } else if (direction > 0) {
        tutor.go_on();
        if (is_presenting() && tutor.shows_score()) tutor.go_on();  // a class has no score
    } else {
        tutor.go_back();
    }
}

QString Window::work_label() {
    if (app_state_.program.is_running()) return tr("Running main(). Stop");
    return app_state_.workbench.is_slow() ? tr("Compiling. Stop") : controller().work_label();
}

void Window::ask_to_run_host_code() {
    const SourceFile source = app_state_.workbench.current().request.source;
    notices_->tell(tr("The host code of %1 will run on this computer with your rights: it can read, change and delete "
                      "your files. Run it only if you trust its author.")
                       .arg(qt(source.name)),
                   {{tr("Run it"), [this, source] { app_state_.program.consent_to(source); }}, {tr("Cancel")}});
}

void Window::show_title() {
    const QString name = QFileInfo(app_state_.path).fileName();
    setWindowTitle(name.isEmpty() ? tr("Warpglass") + "[*]" : name + "[*] – " + tr("Warpglass"));
    setWindowModified(app_state_.has_unsaved_work());
}

void Window::wait_until_idle() {
    const auto is_busy = [this] {
        return controller().is_busy() || app_state_.workbench.is_busy() || app_state_.tutor.is_busy() ||
               app_state_.program.is_running();
    };
    // One piece of work may start the next from an event that is still to come.
    int quiet_rounds = 0;
    while (quiet_rounds < 3) {
        QCoreApplication::processEvents();
        QThread::msleep(1);
        ++quiet_rounds;
        if (is_busy()) quiet_rounds = 0;
    }
}

/// macOS hands over a double-clicked file as an event, and not as an argument.
bool Window::eventFilter(QObject* /*receiver*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) return false;
    static_cast<void>(files_.open(static_cast<QFileOpenEvent*>(event)->file()));
    return true;
}

void Window::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.settle_unsaved());
    if (event->isAccepted()) Q_EMIT closed();
}

void Window::resizeEvent(QResizeEvent* /*event*/) {
    zoom_to_present();
    if (is_editing_ || shows_all_settings_) share_width();
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void Window::dropEvent(QDropEvent* event) {
    static_cast<void>(files_.open(event->mimeData()->urls().value(0).toLocalFile()));
}

}  // namespace warpglass

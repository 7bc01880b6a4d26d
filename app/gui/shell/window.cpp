#include "app/gui/shell/window.h"

#include <QCloseEvent>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>

#include "app/common/messages.h"
#include "app/gui/editor/editor_pane.h"
#include "app/gui/shell/launch_panel.h"
#include "app/gui/shell/tour.h"
#include "app/gui/shell/transport_bar.h"

namespace warpglass {

Window::Window(Look& look)
    : look_(look),
      workbench_(document_),
      director_(look, document_, runner_, playback_),
      files_(*this, document_, workbench_) {
    setWindowTitle(tr("Warpglass"));
    setAcceptDrops(true);
    setFocusPolicy(Qt::ClickFocus);
    auto* panel = new LaunchPanel(look, document_, runner_, workbench_);
    auto* transport = new TransportBar(look, playback_, [this] { director_.stop_work(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(make_top_bar());
    QWidget* main_area = make_main_area();
    layout->addWidget(stack(Qt::Horizontal, {{panel, 0}, {main_area, 1}}, 0), 1);
    layout->addWidget(transport);

    const auto size_panel = [this, panel] { panel->setFixedWidth(look_.scaled(240)); };
    connect(&look, &Look::changed, this, size_panel);
    size_panel();
    connect(&director_, &Director::status_changed, this, [this, transport] {
        transport->show_status(director_.position_label(), director_.work_label());
        strip_->update();
    });
    resize(1280, 720);
    setFocus();
    director_.begin();
}

/// The widgets refer to the models, so they must go first. The director's own panes go with the director.
Window::~Window() {
    playback_.disconnect();
    runner_.disconnect();
    document_.disconnect();
    director_.set_comparing(false);
    director_.pane().setParent(nullptr);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* Window::make_top_bar() {
    tabs_ = new QTabBar;
    tabs_->setObjectName("views");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (const QString& name : {tr("Occupancy"), tr("Scheduling"), tr("Divergence"), tr("Equalizer"), tr("Explore")})
        tabs_->addTab(name);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) { document_.set_tab(static_cast<Tab>(index)); });

    const auto toggle = [this](const QString& text, const char* role, const std::function<void(bool)>& action) {
        QPushButton* button = make_button(text, role, {});
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    const auto menu = [](const QString& text, QMenu* items) {
        QPushButton* button = make_button(text, "menu", {});
        button->setMenu(items);
        return button;
    };
    edit_ = toggle(tr("Edit code"), "menu", [this](bool is_on) { set_editing(is_on); });
    compare_ = toggle(tr("Compare"), "menu", [this](bool is_on) { set_comparing(is_on); });
    compare_->setToolTip(tr("Pin this run, then change anything."));
    QPushButton* start = toggle(tr("Start here"), "primary", [this](bool is_on) { tour_->setVisible(is_on); });
    QLabel* brand = make_label(tr("Warpglass"), "brand");
    const auto size_brand = [this, brand] { brand->setMaximumWidth(look_.scaled(226)); };
    connect(&look_, &Look::changed, this, size_brand);
    size_brand();

    QWidget* bar = stack(Qt::Horizontal,
                         {{brand, 100},
                          {tabs_, 0},
                          {nullptr, 1},
                          {menu(tr("File"), make_file_menu()), 0},
                          {menu(tr("View"), make_view_menu()), 0},
                          {edit_, 0},
                          {compare_, 0},
                          {start, 0}},
                         4);
    bar->setObjectName("top");
    bar->layout()->setContentsMargins(16, 0, 16, 1);
    return bar;
}

QWidget* Window::make_main_area() {
    tour_ = new Tour(document_, [this](Tab tab) { show_tab(tab); });
    notice_ = make_label({}, "error", true);
    notice_row_ =
        stack(Qt::Horizontal, {{notice_, 1}, {make_button(tr("Dismiss"), "menu", [this] { notice_row_->hide(); }), 0}});
    strip_ = new Canvas(look_, tr("The two runs on one time axis"), [this](Ink& ink) {
        if (Comparison* comparison = director_.comparison()) comparison->draw_strip(ink, playback_.position());
    });
    strip_->set_height(66);
    QWidget* panes = stack(Qt::Horizontal, {{&director_.pane(), 10}}, 14);
    panes_ = static_cast<QBoxLayout*>(panes->layout());
    QWidget* content = stack(Qt::Vertical, {{notice_row_, 0}, {tour_, 0}, {strip_, 0}, {panes, 1}}, 6);
    content->layout()->setContentsMargins(22, 10, 16, 10);
    for (QWidget* part : {tour_, notice_row_, static_cast<QWidget*>(strip_)}) part->hide();

    // Zoomed in past what the window can hold, the view scrolls and is never cramped.
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    const auto size_content = [this, content] { content->setMinimumSize(look_.scaled(740), look_.scaled(460)); };
    connect(&look_, &Look::changed, this, size_content);
    size_content();
    return scroll;
}

void Window::add_action(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& action) {
    QAction* item = menu->addAction(text);
    item->setShortcuts(keys);
    connect(item, &QAction::triggered, this, action);
    addAction(item);
}

QMenu* Window::make_file_menu() {
    auto* menu = new QMenu(this);
    add_action(menu, tr("Open…"), {QKeySequence::Open}, [this] {
        if (const QString path = files_.ask_for_file(); !path.isEmpty()) static_cast<void>(open(path));
    });
    add_action(menu, tr("Paste compiler or profiler output…"), {tr("Ctrl+I")}, [this] { files_.import_text({}); });
    add_action(menu, tr("Save the scenario…"), {QKeySequence::Save}, [this] { report(files_.save_scenario()); });
    add_action(menu, tr("Save the source…"), {tr("Ctrl+Shift+S")},
               [this] { report(files_.save_source(workbench_.current().request.source.name)); });
    add_action(menu, tr("Back to the examples"), {}, [this] { document_.return_to_examples(); });
    add_action(menu, tr("Quit"), {tr("Ctrl+Q")}, [this] { close(); });
    return menu;
}

QMenu* Window::make_view_menu() {
    auto* menu = new QMenu(this);
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        add_action(menu, tabs_->tabText(tab), {tr("Ctrl+%1").arg(tab + 1)},
                   [this, tab] { tabs_->setCurrentIndex(tab); });
    }
    menu->addSeparator();
    add_action(menu, tr("Edit code"), {tr("Ctrl+E")}, [this] { set_editing(!edit_->isChecked()); });
    add_action(menu, tr("Zoom in"), {tr("Ctrl++"), tr("Ctrl+=")}, [this] { look_.set_zoom(look_.zoom() + 0.1); });
    add_action(menu, tr("Zoom out"), {tr("Ctrl+-")}, [this] { look_.set_zoom(look_.zoom() - 0.1); });
    add_action(menu, tr("Actual size"), {tr("Ctrl+0")}, [this] { look_.set_zoom(1); });
    add_action(menu, tr("Light or dark"), {tr("Ctrl+D")}, [this] { look_.set_dark(!look_.is_dark()); });
    add_action(menu, tr("Movement on or off"), {tr("Ctrl+M")}, [this] { look_.set_motion(!look_.has_motion()); });
    return menu;
}

void Window::show_tab(Tab tab) { tabs_->setCurrentIndex(static_cast<int>(tab)); }

void Window::set_editing(bool is_editing) {
    if (is_editing && compare_->isChecked()) set_comparing(false);
    if (is_editing && editor_ == nullptr)
        panes_->insertWidget(0, editor_ = new EditorPane(look_, document_, runner_, workbench_), 12);
    if (editor_ != nullptr) editor_->setVisible(is_editing);
    edit_->setChecked(is_editing);
    director_.set_compact(is_editing);
}

void Window::set_comparing(bool is_comparing) {
    if (is_comparing) set_editing(false);
    director_.set_comparing(is_comparing);
    Comparison* comparison = director_.comparison();
    if (comparison != nullptr) panes_->insertWidget(0, &comparison->pane(), 10);
    compare_->setChecked(comparison != nullptr);
    strip_->setVisible(comparison != nullptr);
}

bool Window::report(const Result<bool>& outcome) {
    if (!outcome) notice_->setText(Messages::of(outcome.error()));
    notice_row_->setVisible(!outcome);
    return outcome.value_or(false);
}

Result<void> Window::open(const QString& path) {
    const auto opened = files_.open(path);
    if (!report(opened.map([](const auto&) { return true; }))) return failure(opened.error());
    if (opened->tab) show_tab(*opened->tab);
    if (opened->shows_editor) set_editing(true);
    return {};
}

void Window::closeEvent(QCloseEvent* event) { event->setAccepted(report(files_.settle_unsaved())); }

void Window::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void Window::dropEvent(QDropEvent* event) { static_cast<void>(open(event->mimeData()->urls().value(0).toLocalFile())); }

}  // namespace warpglass

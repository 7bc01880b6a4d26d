#include "app/gui/shell/top_bar.h"

#include <QActionGroup>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QStyle>
#include <QTabBar>
#include <QTimer>

#include "app/common/bundled_lessons.h"
#include "app/common/languages.h"
#include "app/gui/settings/form.h"
#include "app/gui/shell/window.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

bool is_macos() { return QGuiApplication::platformName() == "cocoa"; }

}  // namespace

QString TopBar::tab_title(Tab tab) {
    switch (tab) {
        case Tab::Occupancy: return tr("Occupancy");
        case Tab::Scheduling: return tr("Scheduling");
        case Tab::Divergence: return tr("Divergence");
        case Tab::Memory: return tr("Memory");
        case Tab::Equalizer: return tr("Equalizer");
        case Tab::Explore: return tr("Explore");
        case Tab::Program: return tr("Program");
        case Tab::Count: break;
    }
    return {};
}

TopBar::TopBar(Window& window, AppState& app_state)
    : window_(window), app_state_(app_state), tabs_(new QTabBar), brand_(make_label(tr("Warpglass"), "brand")) {
    setObjectName("top");
    setAttribute(Qt::WA_StyledBackground);
    tabs_->setObjectName("views");
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    for (const Tab tab : every<Tab>()) tabs_->addTab(tab_title(tab));
    const auto follow_tab = [this] { tabs_->setCurrentIndex(position_of(app_state_.document.tab())); };
    follow_tab();
    connect(&app_state.document, &Document::changed, this, follow_tab);
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { app_state_.document.set_tab(every<Tab>()[index]); });

    const auto toggle = [this](const QString& text, void (Window::*set)(bool)) {
        QPushButton* button = make_button(text, "menu", {});
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, &window_, set);
        return button;
    };
    const auto menu = [](const QString& text, QMenu* items) {
        QPushButton* button = make_button(text, "menu", {});
        button->setMenu(items);
        return button;
    };
    code_ = toggle(tr("Code"), &Window::set_editing);
    compare_ = toggle(tr("Compare"), &Window::set_comparing);
    compare_->setToolTip(tr("Pin this run, then change anything."));
    lessons_ = toggle(tr("Lessons"), &Window::set_learning);
    QPushButton* present = make_button(tr("Present"), "menu", [this] { window_.set_presenting(true); });
    QPushButton* start = make_button(tr("Start here"), "primary",
                                     [this] { app_state_.tutor.open_bundled(bundled_lesson_names().front()); });
    modes_ = stack(Qt::Horizontal, {{code_, 0}, {compare_, 0}, {present, 0}, {lessons_, 0}, {start, 0}}, 2);

    menus_ = stack(Qt::Horizontal, {}, 2);
    auto* all_menus = new QMenu(this);
    for (QMenu* items : {make_file_menu(), make_edit_menu(), make_view_menu()}) {
        menus_->layout()->addWidget(menu(items->title(), items));
        all_menus->addMenu(items);
    }
    // macOS keeps an application's menus at the top of the screen.
    if (is_macos()) (new QMenuBar(&window_))->addActions(all_menus->actions());
    folded_menus_ = menu(tr("Menu"), all_menus);

    fill(*this, stack(Qt::Horizontal,
                      {{brand_, 100}, {tabs_, 0}, {nullptr, 1}, {menus_, 0}, {folded_menus_, 0}, {modes_, 0}}, 2));
    layout()->setContentsMargins(16, 0, 16, 1);
    app_state.look.follow(this, [this] {
        brand_->setMaximumWidth(app_state_.look.scaled(226));
        QTimer::singleShot(0, this, &TopBar::fit);  // once the parts have taken the new style
    });
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) { fit(); }

void TopBar::fit() {
    const auto set_tight = [this](bool is_tight) {
        tabs_->setProperty("tight", is_tight);
        tabs_->style()->polish(tabs_);
        QEvent restyled(QEvent::StyleChange);
        QCoreApplication::sendEvent(tabs_, &restyled);
    };
    const int room = window_.width() - app_state_.look.scaled(52) - modes_->sizeHint().width();
    const auto fits = [&](const QWidget* menus) {
        return brand_->sizeHint().width() + tabs_->sizeHint().width() + menus->sizeHint().width() <= room;
    };
    set_tight(false);
    if (!fits(menus_)) set_tight(true);
    const bool folds = !fits(menus_);
    menus_->setVisible(!folds && !is_macos());
    folded_menus_->setVisible(folds && !is_macos());
    brand_->setVisible(fits(folded_menus_));
}

void TopBar::show_modes() {
    code_->setChecked(window_.is_editing());
    compare_->setChecked(window_.controller().comparison() != nullptr);
    lessons_->setChecked(window_.is_learning());
}

QAction* TopBar::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                     const std::function<void()>& action) {
    QAction* item = menu->addAction(text);
    item->setShortcuts(keys);
    item->setMenuRole(QAction::NoRole);  // or macOS would move items by their wording
    connect(item, &QAction::triggered, this, action);
    window_.addAction(item);
    return item;
}

QMenu* TopBar::make_file_menu() {
    auto* menu = new QMenu(tr("File"), this);
    FileActions& files = window_.files();
    add(menu, tr("Open…"), {QKeySequence::Open}, [&files] { files.ask_and_open(); });
    QMenu* recent = menu->addMenu(tr("Recent files"));
    connect(menu, &QMenu::aboutToShow, this, [recent, &files] {
        recent->clear();
        for (const QString& path : preferences::recent_files()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), recent,
                              [&files, path] { static_cast<void>(files.open(path)); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* encodings = make_encoding_menu();
    menu->addMenu(encodings);
    connect(menu, &QMenu::aboutToShow, this,
            [this, encodings] { encodings->setEnabled(!app_state_.last_opened.isEmpty()); });
    add(menu, tr("Paste compiler, profiler or deviceQuery output…"), {Qt::CTRL | Qt::Key_I},
        [&files] { files.import_text({}); });
    menu->addSeparator();
    add(menu, tr("Save"), {QKeySequence::Save}, [&files] { files.save(); });
    add(menu, tr("Save as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&files] { files.save_as(); });
    add(menu, tr("Save the source…"), {},
        [this, &files] { files.save_source(app_state_.workbench.current().request.source.name); });
    menu->addSeparator();
    add(menu, tr("Export the view as PNG, SVG or PDF…"), {Qt::CTRL | Qt::Key_P},
        [this] { window_.exports().export_picture(); });
    add(menu, tr("Export an animation…"), {}, [this] { window_.exports().export_animation(); });
    menu->addSeparator();
    add(menu, tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); })->setMenuRole(QAction::QuitRole);
    return menu;
}

QMenu* TopBar::make_encoding_menu() {
    auto* menu = new QMenu(tr("Open again with the encoding"), this);
    const auto offer = [&](const QString& script, const QString& encoding) {
        add(menu, QString("%1 (%2)").arg(script, encoding), {},
            [this, encoding] { window_.files().open_again_as(encoding); });
    };
    offer(tr("Unicode"), "UTF-8");
    offer(tr("Unicode"), "UTF-16LE");
    offer(tr("Simplified Chinese"), "GBK");
    offer(tr("Traditional Chinese"), "Big5");
    offer(tr("Japanese"), "Shift_JIS");
    offer(tr("Japanese"), "EUC-JP");
    offer(tr("Korean"), "EUC-KR");
    offer(tr("Western European"), "windows-1252");
    offer(tr("Central European"), "windows-1250");
    offer(tr("Cyrillic"), "windows-1251");
    return menu;
}

QMenu* TopBar::make_edit_menu() {
    auto* menu = new QMenu(tr("Edit"), this);
    QAction* undo = add(menu, tr("Undo"), {QKeySequence::Undo}, [this] { app_state_.document.undo(); });
    QAction* redo = add(menu, tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [this] { app_state_.document.redo(); });
    const auto enable = [this, undo, redo] {
        undo->setEnabled(app_state_.document.can_undo());
        redo->setEnabled(app_state_.document.can_redo());
    };
    enable();
    connect(&app_state_.document, &Document::history_changed, this, enable);
    menu->addSeparator();
    add(menu, tr("Copy the view as a picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this] { window_.exports().copy_picture(); });
    add(menu, tr("Add the current state to my lesson"), {Qt::CTRL | Qt::Key_L},
        [this] { window_.lessons().add_step(); });
    add(menu, tr("Back to the examples"), {}, [this] {
        window_.set_learning(false);
        app_state_.document.return_to_examples();
    });
    return menu;
}

QMenu* TopBar::make_view_menu() {
    auto* menu = new QMenu(tr("View"), this);
    Look& look = app_state_.look;
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        add(menu, tabs_->tabText(tab), {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab)},
            [this, tab] { tabs_->setCurrentIndex(tab); });
    }
    menu->addSeparator();
    add(menu, tr("Code"), {Qt::CTRL | Qt::Key_E}, [this] { window_.set_editing(!window_.is_editing()); });
    add(menu, tr("Run main()"), {Qt::CTRL | Qt::Key_R}, [this] {
        if (!app_state_.program.may_have_main()) return;
        app_state_.document.set_tab(Tab::Program);
        app_state_.program.run_main();
    });
    add(menu, tr("Glossary"), {Qt::Key_F1, Qt::CTRL | Qt::Key_Question}, [this] { window_.lessons().look_up({}); });
    add(menu, tr("Present"), {Qt::Key_F5, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
        [this] { window_.set_presenting(!window_.is_presenting()); });
    add(menu, tr("Hide or reveal the results"), {Qt::Key_H, Qt::Key_B}, [this] { window_.toggle_results(); });
    menu->addSeparator();
    const qsizetype first_look_item = menu->actions().size();
    add(menu, tr("Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [&look] { look.zoom_by(0.1); });
    add(menu, tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus}, [&look] { look.zoom_by(-0.1); });
    add(menu, tr("Actual size"), {Qt::CTRL | Qt::Key_0}, [&look] { look.set_zoom(1); });
    add(menu, tr("Light or dark"), {Qt::CTRL | Qt::Key_D}, [&look] { look.set_dark(!look.is_dark()); });
    // On macOS the plain key minimizes the window.
    const QKeySequence motion_key = is_macos() ? Qt::CTRL | Qt::SHIFT | Qt::Key_M : Qt::CTRL | Qt::Key_M;
    add(menu, tr("Movement on or off"), {motion_key}, [&look] { look.set_motion(!look.has_motion()); });
    // A zoom takes effect a moment after its key, so the look is stored once it has settled.
    auto* store_due = new QTimer(this);
    store_due->setSingleShot(true);
    store_due->setInterval(500);
    connect(store_due, &QTimer::timeout, this, [this] {
        if (!window_.is_presenting()) preferences::store_look(app_state_.look);
    });
    for (const QAction* item : menu->actions().mid(first_look_item))
        connect(item, &QAction::triggered, store_due, qOverload<>(&QTimer::start));
    menu->addMenu(make_language_menu());
    return menu;
}

QMenu* TopBar::make_language_menu() {
    auto* menu = new QMenu(tr("Language"), this);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& name, const QString& code) {
        QAction* item = add(menu, name, {}, [this, code] {
            preferences::set_language(code);
            Q_EMIT window_.language_chosen();
        });
        item->setCheckable(true);
        item->setChecked(preferences::language() == code);
        group->addAction(item);
    };
    offer(tr("As the system"), {});
    for (const Language& language : languages) offer(language.own_name, language.code);
    return menu;
}

}  // namespace warpglass

#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "core/lessons/viewpoint.h"

class QLabel;
class QMenu;
class QPushButton;
class QTabBar;

namespace warpglass {

class Window;
struct AppState;

/// The tabs, menus and mode buttons. Its shortcuts belong to the window, so they work while it is hidden.
class TopBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TopBar)

public:
    TopBar(Window& window, AppState& app_state);
    /// Lights the buttons of the modes that are on.
    void show_modes();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QString tab_title(Tab tab);
    /// Gives up, in turn, the tabs' padding, the menus' own buttons and the name, until the rest fits.
    void fit();
    QMenu* make_encoding_menu();
    QMenu* make_file_menu();
    QMenu* make_edit_menu();
    QMenu* make_view_menu();
    QMenu* make_language_menu();
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& action);

    Window& window_;
    AppState& app_state_;
    QTabBar* tabs_;
    QLabel* brand_;
    QWidget* menus_ = nullptr;
    QPushButton* folded_menus_ = nullptr;
    QWidget* modes_ = nullptr;
    QPushButton* code_ = nullptr;
    QPushButton* compare_ = nullptr;
    QPushButton* lessons_ = nullptr;
};

}  // namespace warpglass

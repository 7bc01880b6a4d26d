#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/shell/director.h"
#include "app/gui/shell/file_actions.h"

class QBoxLayout;
class QLabel;
class QMenu;
class QPushButton;
class QTabBar;

namespace warpglass {

class EditorPane;

class Window : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Window)

public:
    explicit Window(Look& look);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    Window(Window&&) = delete;
    Window& operator=(Window&&) = delete;
    ~Window() override;

    Document& document() { return document_; }
    Runner& runner() { return runner_; }
    Playback& playback() { return playback_; }
    Workbench& workbench() { return workbench_; }
    Director& director() { return director_; }
    bool is_busy() { return director_.is_busy() || workbench_.is_busy(); }

    /// A problem is shown in the window too.
    Result<void> open(const QString& path);
    void show_tab(Tab tab);
    void set_editing(bool is_editing);
    void set_comparing(bool is_comparing);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* make_top_bar();
    QWidget* make_main_area();
    QMenu* make_file_menu();
    QMenu* make_view_menu();
    void add_action(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& action);
    /// Shows the problem, if that is what it is.
    bool report(const Result<bool>& outcome);

    Look& look_;
    Document document_;
    Runner runner_;
    Playback playback_;
    Workbench workbench_;
    Director director_;
    FileActions files_;
    QTabBar* tabs_ = nullptr;
    QPushButton* edit_ = nullptr;
    QPushButton* compare_ = nullptr;
    QWidget* tour_ = nullptr;
    QWidget* notice_row_ = nullptr;
    QLabel* notice_ = nullptr;
    Canvas* strip_ = nullptr;
    QBoxLayout* panes_ = nullptr;
    EditorPane* editor_ = nullptr;
};

}  // namespace warpglass

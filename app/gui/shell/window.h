#pragma once

#include <QWidget>

#include "app/gui/lessons/lesson_panel.h"
#include "app/gui/shell/export_actions.h"
#include "app/gui/shell/file_actions.h"

class QBoxLayout;
class QPushButton;

namespace warpglass {

class LaunchPanel;
class TopBar;

/// Lays out the parts, and shows those that the current mode needs.
class Window : public QWidget {
    Q_OBJECT

public:
    explicit Window(AppState& app_state);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    Window(Window&&) = delete;
    Window& operator=(Window&&) = delete;
    ~Window() override;

    RunDisplay& run_display() { return *run_display_; }
    RunController& controller() { return run_display_->controller(); }
    FileActions& files() { return files_; }
    ExportActions& exports() { return exports_; }
    /// Shrinks it, if the screen has no room for it and its frame.
    void fit_on_screen();
    /// Shows the panel, too.
    LessonPanel& lessons();
    /// Runs the event loop until no background work is left.
    void wait_until_idle();

    bool is_editing() const { return is_editing_; }
    bool is_learning() const { return is_learning_; }
    bool is_presenting() const { return zoom_before_presenting_.has_value(); }
    void set_editing(bool is_editing);
    void set_comparing(bool is_comparing);
    void set_learning(bool is_learning);
    void set_presenting(bool is_presenting);
    void toggle_results();

Q_SIGNALS:
    void language_chosen();
    void closed();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* make_main_area();
    QWidget* make_strip();
    QWidget* make_presenter_strip();
    void arrange();
    void share_width();
    void zoom_to_present();
    /// What a clicker's two buttons do.
    void page(int direction);
    void page_lesson(int direction);
    void show_step();
    void show_title();
    void ask_to_run_host_code();
    QString work_label();

    AppState& app_state_;
    RunDisplay* run_display_;
    NoticeBar* notices_;
    FileActions files_;
    ExportActions exports_;
    TopBar* top_bar_;
    LaunchPanel* launch_panel_;
    QWidget* transport_;
    QBoxLayout* middle_ = nullptr;
    QBoxLayout* main_area_ = nullptr;
    QBoxLayout* beside_ = nullptr;
    // These are made when first needed.
    LessonPanel* lessons_ = nullptr;
    QWidget* editor_ = nullptr;
    QWidget* strip_ = nullptr;
    QWidget* presenter_strip_ = nullptr;
    QWidget* banner_ = nullptr;

    bool is_editing_ = false;
    bool has_lent_editor_ = false;
    bool is_learning_ = false;
    bool shows_all_settings_ = false;
    std::optional<double> zoom_before_presenting_;
};

}  // namespace warpglass

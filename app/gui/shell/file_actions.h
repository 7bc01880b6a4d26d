#pragma once

#include <QCoreApplication>
#include <QTimer>

#include "app/gui/shell/notice_bar.h"
#include "app/gui/shell/run_display.h"

namespace warpglass {

/// Opening, saving, recovering and exporting. Problems go to the notice bar.
class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    FileActions(AppState& app_state, RunDisplay& run_display, NoticeBar& notices, std::function<void()> show_editor);

    /// A log opens the import dialog.
    Result<void> open(const QString& path);
    void ask_and_open();
    void import_text(const QString& text);

    // These give false when the user declines, or the file can't be written.
    bool save();
    bool save_as();
    bool save_to(const QString& path);
    bool save_source(const std::string& name);
    /// Asks about whatever is unsaved. False when it must not be dropped.
    bool settle_unsaved();

    /// From now on, keeps a copy of unsaved work. Offers any that a crash has left.
    void guard_against_crashes();

    void export_picture();
    void export_animation();
    void copy_picture();

private:
    void open_scenario(const std::string& text, const QString& path);
    void offer_recovery();
    QString ask_where(const QString& title, const QString& suggestion, const QStringList& filters = {});
    bool offer_to_save(const QString& name, const std::function<bool()>& save);

    AppState& app_state_;
    RunDisplay& run_display_;
    NoticeBar& notices_;
    std::function<void()> show_editor_;
    QTimer copy_due_;
};

}  // namespace warpglass

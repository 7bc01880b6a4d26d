#pragma once

#include <QCoreApplication>
#include <QTimer>

#include "app/gui/shell/notice_bar.h"
#include "app/gui/shell/run_display.h"

namespace warpglass {

/// Opening, saving and recovering. Problems go to the notice bar.
class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    FileActions(AppState& app_state, RunDisplay& run_display, NoticeBar& notices, std::function<void()> show_editor);

    /// A log opens the import dialog. With no encoding, it is UTF-8 unless the file has a byte-order mark.
    Result<void> open(const QString& path, const QString& encoding = {});
    void ask_and_open();
    /// The last file that was opened.
    void open_again_as(const QString& encoding);
    void import_text(const QString& text);
    /// What was odd about the last file that was opened.
    const Warnings& warnings() const { return warnings_; }

    // These give false when the user declines, or the file can't be written.
    bool save();
    bool save_as();
    bool save_to(const QString& path);
    bool save_source(const std::string& name);
    bool save_source_to(const std::string& name, const QString& path);
    /// Asks about whatever is unsaved. False when it must not be dropped.
    bool settle_unsaved();

    /// From now on, keeps a copy of unsaved work. Offers any that a crash has left.
    void guard_against_crashes();

private:
    void open_text(const TextFile& file, const QString& path);
    /// Asks which cell, if several have CUDA.
    void open_notebook(const std::string& text, const QString& path);
    void open_scenario(const std::string& text, const QString& path);
    void offer_reload(const std::string& name);
    void offer_recovery();
    bool offer_to_save(const QString& name, const std::function<bool()>& save);

    AppState& app_state_;
    RunDisplay& run_display_;
    NoticeBar& notices_;
    std::function<void()> show_editor_;
    Warnings warnings_;
    QTimer copy_due_;
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "app/gui/model/workbench.h"

namespace warpglass {

/// Opening and saving.
class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    /// What the window should show once a file is open.
    struct Opened {
        std::optional<Tab> tab;
        bool shows_editor = false;
    };

    FileActions(QWidget& window, Document& document, Workbench& workbench)
        : window_(window), document_(document), workbench_(workbench) {}

    /// A log opens the import dialog.
    Result<Opened> open(const QString& path);
    QString ask_for_file() const;
    void import_text(const QString& text);
    // These ask for a path, and give false when the user declines.
    Result<bool> save_scenario();
    Result<bool> save_source(const std::string& name);
    /// Asks about each unsaved source. False when the window should stay open.
    Result<bool> settle_unsaved();

private:
    QWidget& window_;
    Document& document_;
    Workbench& workbench_;
};

}  // namespace warpglass

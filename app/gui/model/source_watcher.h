#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <set>

#include "app/gui/model/workbench.h"

namespace warpglass {

/// Reloads a source when another editor saves it, or one of its headers.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Workbench& workbench);

    /// Reads the draft's file again, whatever edits it has.
    Result<void> reload(const std::string& name);

Q_SIGNALS:
    /// The file has changed, but the draft has unsaved edits and was left alone.
    void conflicted(const std::string& name);
    /// Some of the new bytes were not valid.
    void noticed(const warpglass::Problem& notice);

private:
    void watch_drafts();
    void look_at_changes();
    bool has_changed(const SourceDraft& draft) const;

    Workbench& workbench_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    std::set<QString> changed_;
};

}  // namespace warpglass

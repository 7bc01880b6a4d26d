#include "app/gui/model/source_watcher.h"

#include <QFileInfo>
#include <algorithm>
#include <utility>

#include "app/common/files.h"

namespace warpglass {
namespace {

/// An editor may empty or remove the file before it writes the new one.
constexpr int settling_ms = 200;

QStringList paths_of(const SourceDraft& draft) {
    if (draft.path.isEmpty()) return {};
    QStringList paths{draft.path};
    for (const SourceFile& header : draft.request.headers) paths << draft.path_of(header);
    return paths;
}

}  // namespace

SourceWatcher::SourceWatcher(Workbench& workbench) : workbench_(workbench) {
    settled_.setSingleShot(true);
    settled_.setInterval(settling_ms);
    connect(&settled_, &QTimer::timeout, this, &SourceWatcher::look_at_changes);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        changed_.insert(path);
        settled_.start();
    });
    connect(&workbench, &Workbench::status_changed, this, &SourceWatcher::watch_drafts);
}

void SourceWatcher::watch_drafts() {
    const QStringList watched = watcher_.files();
    for (const auto& [name, draft] : workbench_.drafts()) {
        for (const QString& path : paths_of(draft)) {
            if (!watched.contains(path) && QFileInfo(path).isFile()) watcher_.addPath(path);
        }
    }
}

/// Our own saving changes the files too, but leaves them with the texts that the draft has.
bool SourceWatcher::has_changed(const SourceDraft& draft) const {
    const auto differs = [&](const QString& path, const std::string& known) {
        if (!changed_.contains(path)) return false;
        const Result<TextFile> file = read_text_file(path, draft.format.encoding);
        return file && file->text != known;
    };
    if (draft.path.isEmpty()) return false;
    if (differs(draft.path, draft.text_on_disk)) return true;
    return std::ranges::any_of(draft.request.headers,
                               [&](const SourceFile& header) { return differs(draft.path_of(header), header.text); });
}

void SourceWatcher::look_at_changes() {
    watch_drafts();  // a file that was replaced is no longer watched
    std::vector<std::string> names;
    for (const auto& [name, draft] : workbench_.drafts()) {
        if (has_changed(draft)) names.push_back(name);
    }
    changed_.clear();
    for (const std::string& name : names) {
        if (workbench_.draft_named(name).is_unsaved) {
            Q_EMIT conflicted(name);
        } else if (const Result<void> outcome = reload(name); !outcome) {
            Q_EMIT noticed(outcome.error());
        }
    }
}

Result<void> SourceWatcher::reload(const std::string& name) {
    if (!workbench_.drafts().contains(name)) return {};
    const SourceDraft& draft = workbench_.draft_named(name);
    return read_text_file(draft.path, draft.format.encoding).map([&](const TextFile& file) {
        workbench_.reload(name, file);
        if (file.notice) Q_EMIT noticed(*file.notice);
    });
}

}  // namespace warpglass

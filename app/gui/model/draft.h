#pragma once

#include <QString>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/common/encoding.h"
#include "app/toolchain/compile.h"

namespace warpglass {

/// A file that the user has opened or edited. Its text may be ahead of its last good program.
struct SourceDraft {
    CompileRequest request;
    bool is_ptx = false;

    QString path;  ///< Of its own file; empty for code that was bundled or came in a scenario.
    TextFormat format;
    /// The text is not all that the file holds, as when some bytes were invalid. It must never replace the file.
    bool is_lossy = false;
    std::string text_on_disk;  ///< As last read or written.
    /// The text that each edited header had before its first unsaved edit.
    std::map<std::string, std::string> headers_before_edit;
    bool is_edited = false;
    bool is_unsaved = false;
    bool is_trusted = false;  ///< Its host code may run: it began as ours, or the user has agreed.

    std::shared_ptr<const Program> program;
    bool is_compiled = false;  ///< Whether `program` comes from this very text.
    std::vector<Diagnostic> errors;
    std::vector<Skipped> skipped;

    const std::string& name() const { return request.source.name; }
    /// The source, then its headers.
    std::vector<SourceFile> files() const;
    /// Where a header lies on this disk; empty when the draft has no folder.
    QString path_of(const SourceFile& header) const;
    /// Drops any edits. Headers that lie in its folder are read again at the next compile.
    void take_text_of(const TextFile& file);
};

/// The code of a program, as a draft that has no file.
SourceDraft draft_of(const std::shared_ptr<const Program>& program);

/// One of the files that saving a draft writes.
struct SourceWrite {
    QString path;
    QByteArray bytes;
    bool replaces_other_text = false;  ///< The file holds something that the user has not seen here.
};

/// The source goes to `path`. Edited headers go back where they came from, or else beside it.
Result<std::vector<SourceWrite>> writes_to_save(const SourceDraft& draft, const QString& path);

}  // namespace warpglass

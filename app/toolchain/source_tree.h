#pragma once

#include <QStringList>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/toolchain/compile.h"
#include "app/toolchain/workspace.h"

namespace warpglass {

/// The user's files as the compiler gets them: decoded to UTF-8 and copied into a workspace, and otherwise as they are.
class SourceTree {
public:
    /// The name under which lines that ask for a template's instances are known.
    static constexpr std::string_view instances_file = "warpglass-instances.cu";

    SourceTree(const CompileRequest& request, const Workspace& workspace);

    /// Copies in those of `paths` that are the user's own headers. Returns the notices of their decoding.
    Warnings adopt(const QStringList& paths);
    /// Puts an empty file in the place of a missing header. False if that was tried before, or can't be done.
    bool stub(const QString& header);
    /// Has the compiler make these instances, one a line of `instances_file`.
    void instantiate(const QStringList& instances);

    const std::vector<SourceFile>& files() const { return files_; }
    const SourceFile* file_named(const std::string& name) const;
    /// Where the copy of a file is.
    QString path_of(const std::string& name) const;
    /// A path as the compiler gave it, as the name of one of `files` or as `instances_file`.
    std::optional<std::string> name_of(const std::string& path) const;
    /// The file to compile, then -I and -D.
    QStringList arguments() const;

private:
    void add(const SourceFile& file);
    QString name_of_copy(const QString& found_in, const QString& included_as) const;

    const CompileRequest& request_;
    const Workspace& workspace_;
    std::vector<SourceFile> files_;
    std::set<QString> stubs_;
    bool has_instances_ = false;
};

}  // namespace warpglass

#pragma once

#include <QTemporaryDir>
#include <functional>
#include <string>

#include "app/toolchain/process.h"

namespace warpglass {

/// A temporary folder in which tools run. Everything here rejects on failure.
class Workspace {
public:
    explicit Workspace(std::function<bool()> is_cancelled);

    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Makes the folders that `name` needs, and refuses a name that would lead outside.
    bool write(const QString& name, const std::string& text) const;
    std::string read(const QString& name) const;
    ToolOutput run(const QString& program, const QStringList& arguments) const;

private:
    QTemporaryDir folder_;
    std::function<bool()> is_cancelled_;
};

}  // namespace warpglass

#include "app/toolchain/workspace.h"

#include <QDir>
#include <QFile>

#include "app/common/files.h"

namespace warpglass {

Workspace::Workspace(std::function<bool()> is_cancelled) : is_cancelled_(std::move(is_cancelled)) {
    if (!folder_.isValid())
        reject(problem(ProblemKind::CannotWrite, folder_.errorString().toStdString())
                   .at({QDir::tempPath().toStdString()}));
}

bool Workspace::write(const QString& name, const std::string& text) const {
    const QString target = QDir::cleanPath(folder_.path() + '/' + name);
    if (!target.startsWith(folder_.path() + '/')) return false;
    QDir().mkpath(QFileInfo(target).path());
    QFile file(target);
    const bool is_written = file.open(QIODevice::WriteOnly) && write_through(file, QByteArray::fromStdString(text));
    if (!is_written) {
        reject(problem(ProblemKind::CannotWrite, file.errorString().toStdString()).at({target.toStdString()}));
    }
    return true;
}

std::string Workspace::read(const QString& name) const { return value_or_reject(read_text(path(name))); }

ToolOutput Workspace::run(const QString& program, const QStringList& arguments) const {
    return run_tool(program, arguments, folder_.path(), is_cancelled_);
}

}  // namespace warpglass

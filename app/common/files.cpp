#include "app/common/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <cstdio>

#include "core/import/encoding.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {

std::string shown_name(const QString& path) { return path == "-" ? "<stdin>" : path.toStdString(); }

Result<std::string> read_text(const QString& path) {
    const auto fail = [&](Problem cause) { return failure(std::move(cause).at({shown_name(path)})); };
    QFile file(path);
    const bool is_open = path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!is_open) return fail(problem(ProblemKind::CannotRead, file.errorString().toStdString()));

    // In pieces, since a pipe or a device has no size and may have no end.
    std::string bytes;
    while (file.size() <= limits::file_bytes && std::ssize(bytes) <= limits::file_bytes) {
        const QByteArray piece = file.read(1 << 16);
        if (piece.isEmpty() && file.error() != QFile::NoError)
            return fail(problem(ProblemKind::CannotRead, file.errorString().toStdString()));
        if (piece.isEmpty())
            return decode_text(bytes).map_error([&](Problem cause) { return std::move(cause).at({shown_name(path)}); });
        bytes.append(piece.constData(), piece.size());
    }
    return fail(
        past_limit(Limit::FileBytes, std::max<std::int64_t>(file.size(), std::ssize(bytes)), limits::file_bytes));
}

bool write_through(QFileDevice& file, const QByteArray& bytes) {
    return file.write(bytes) == bytes.size() && file.flush();
}

Result<void> write_file(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && write_through(file, bytes) && file.commit()) return {};
    return failure(problem(ProblemKind::CannotWrite, file.errorString().toStdString()).at({path.toStdString()}));
}

Result<void> write_readable_file(const QString& path, const std::string& text) {
    if (std::ssize(text) > limits::file_bytes)
        return failure(past_limit(Limit::FileBytes, text.size(), limits::file_bytes).at({path.toStdString()}));
    return write_file(path, QByteArray::fromStdString(text));
}

FileKind kind_of(const QString& path, std::string_view text) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "warpglass" || suffix == "json") return FileKind::Scenario;
    if (suffix == "cu" || suffix == "cuh") return FileKind::Cuda;
    if (suffix == "ptx") return FileKind::Ptx;
    if (trimmed(text).starts_with('{')) return FileKind::Scenario;
    if (contains(text, ".entry ") || contains(text, ".address_size")) return FileKind::Ptx;
    return contains(text, "__global__") && !contains(text, "ptxas info") ? FileKind::Cuda : FileKind::Log;
}

}  // namespace warpglass

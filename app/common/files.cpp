#include "app/common/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <algorithm>
#include <cstdio>

#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

Result<QByteArray> read_bytes(const QString& path) {
    QFile file(path);
    const auto cannot_read = [&] {
        return failure(problem(ProblemKind::CannotRead, file.errorString().toStdString()));
    };
    const bool is_open = path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!is_open) return cannot_read();

    // In pieces, since a pipe or a device has no size and may have no end.
    QByteArray bytes;
    while (file.size() <= limits::file_bytes && bytes.size() <= limits::file_bytes) {
        const QByteArray piece = file.read(1 << 16);
        if (piece.isEmpty() && file.error() != QFile::NoError) return cannot_read();
        if (piece.isEmpty()) return bytes;
        bytes += piece;
    }
    return failure(past_limit(Limit::FileBytes, std::max<std::int64_t>(file.size(), bytes.size()), limits::file_bytes));
}

}  // namespace

std::string shown_name(const QString& path) { return path == "-" ? "<stdin>" : path.toStdString(); }

Result<TextFile> read_text_file(const QString& path, const QString& encoding) {
    const Result<QByteArray> bytes = read_bytes(path);
    if (!bytes) return failure(Problem(bytes.error()).at({shown_name(path)}));
    Result<TextFile> file = decode_text(*bytes, encoding);
    if (!file) file.error().place.file = shown_name(path);
    if (file && file->notice) file->notice->place.file = shown_name(path);
    return file;
}

Result<std::string> read_text(const QString& path) {
    Result<TextFile> file = read_text_file(path);
    if (!file) return failure(std::move(file.error()));
    return std::move(file->text);
}

bool write_through(QFileDevice& file, const QByteArray& bytes) {
    const qint64 written = file.write(bytes);
    if (written != bytes.size()) return false;
    return file.flush();
}

Result<void> write_file(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    bool is_written = file.open(QIODevice::WriteOnly);
    if (is_written) is_written = write_through(file, bytes);
    if (is_written) is_written = file.commit();
    if (is_written) return {};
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
    if (contains(text, "\"format\":") && contains(text, "\"launches\":")) return FileKind::Scenario;  // after a comment
    if (contains(text, ".entry ") || contains(text, ".address_size")) return FileKind::Ptx;
    if (contains(text, "__global__") && !contains(text, "ptxas info")) return FileKind::Cuda;
    return FileKind::Log;
}

}  // namespace warpglass

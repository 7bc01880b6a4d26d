#pragma once

#include <QByteArray>
#include <QString>
#include <string>
#include <string_view>

#include "app/common/encoding.h"
#include "core/support/problem.h"

class QFileDevice;

namespace warpglass {

/// A user's file, decoded as `decode_text` does. `-` is standard input.
Result<TextFile> read_text_file(const QString& path, const QString& encoding = {});

/// The text alone, for a file that we or a compiler wrote.
Result<std::string> read_text(const QString& path);

/// Also flushes, since closing or committing a file does not report a full disk.
bool write_through(QFileDevice& file, const QByteArray& bytes);

/// All or nothing: a full disk or a read-only folder leaves the old file as it was.
Result<void> write_file(const QString& path, const QByteArray& bytes);

/// The same, for a file that we must be able to open again: one past the limit on input is refused.
Result<void> write_readable_file(const QString& path, const std::string& text);

enum class FileKind : std::uint8_t { Scenario, Cuda, Ptx, Log };

/// By the name's ending where that is a known one, and else by the text.
FileKind kind_of(const QString& path, std::string_view text);

/// How a path is named in messages.
std::string shown_name(const QString& path);

}  // namespace warpglass

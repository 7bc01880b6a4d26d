#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string>
#include <string_view>

#include "core/support/problem.h"

namespace warpglass {

/// How a text was stored, so that it can be written back the same way.
struct TextFormat {
    QString encoding = "UTF-8";
    bool has_byte_order_mark = false;
    bool has_carriage_returns = false;
};

struct TextFile {
    std::string text;  ///< UTF-8, with plain line feeds.
    TextFormat format;
    /// Set when some bytes were not valid in the encoding. Show it, and never write `text` over the file.
    std::optional<Problem> notice;
};

/// A byte-order mark decides. Without one the bytes are in `encoding`, or in UTF-8 if that is empty.
Result<TextFile> decode_text(const QByteArray& bytes, const QString& encoding = {});

/// Fails when the encoding lacks one of the text's characters.
Result<QByteArray> encode_text(std::string_view text, const TextFormat& format);

}  // namespace warpglass

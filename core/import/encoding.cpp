#include "core/import/encoding.h"

#include <algorithm>
#include <bit>

namespace warpglass {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>(0xFF80 >> trailing | code >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return is_big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if (code >> 10 == 0x36 && i + 3 < bytes.size() && unit_at(i + 2) >> 10 == 0x37) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(i) & 0x3FF));
        }
        append_utf8(text, code >> 11 == 0x1B ? U'\uFFFD' : code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    int owed = 0;
    for (const char byte : bytes) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if ((ones == 1) != (owed > 0) || ones > 4) return false;
        owed = ones == 1 ? owed - 1 : std::max(ones - 1, 0);
    }
    return owed == 0;
}

std::string to_utf8(std::string_view bytes) {
    // Without a mark, UTF-16 shows by the zero bytes in its first letters.
    const auto zeros_at = [&](std::size_t i) {
        return bytes.size() > 3 && bytes[i] == 0 && bytes[i + 2] == 0 && bytes[1 - i] != 0;
    };
    if (bytes.starts_with("\xFF\xFE") || zeros_at(1)) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || zeros_at(0)) return from_utf16(bytes, true);
    if (is_utf8(bytes)) return std::string(bytes);
    std::string text;
    for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
    return text;
}

}  // namespace

Result<std::string> decode_text(std::string_view bytes) {
    const std::string decoded = to_utf8(bytes);
    std::string_view rest = decoded;
    while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
    // nvcc ends PTX with a NUL, and DOS tools end text with Ctrl-Z.
    while (rest.ends_with('\0') || rest.ends_with('\x1A')) rest.remove_suffix(1);
    if (rest.find('\0') != std::string_view::npos) return failure(problem(ProblemKind::NotText));

    std::string text;
    text.reserve(rest.size());
    for (std::size_t i = 0; i < rest.size(); ++i) {
        if (rest[i] != '\r') {
            text += rest[i];
        } else if (const std::string_view next = rest.substr(i + 1);
                   !next.starts_with('\n') && !next.starts_with("\r\n")) {
            text += '\n';
        }
    }
    return text;
}

}  // namespace warpglass

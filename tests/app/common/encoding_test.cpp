#include "app/common/encoding.h"

#include <gtest/gtest.h>

#include "tests/support/support.h"

namespace warpglass::test {
namespace {

using namespace std::string_literals;

TextFile decoded(const std::string& bytes, const QString& encoding = {}) {
    return ok(decode_text(QByteArray::fromStdString(bytes), encoding));
}

TEST(Encoding, AByteOrderMarkDecides) {
    for (const std::string& bytes :
         {"\xEF\xBB\xBF\xC3\xA4\r\n"s, "\xFF\xFE\xE4\0\r\0\n\0"s, "\xFE\xFF\0\xE4\0\r\0\n"s}) {
        const TextFile file = decoded(bytes, "GBK");
        EXPECT_EQ(file.text, "ä\n");
        EXPECT_FALSE(file.notice);
        EXPECT_EQ(ok(encode_text(file.text, file.format)).toStdString(), bytes);
    }
}

TEST(Encoding, ANamedEncodingKeepsTheLineAfterAComment) {
    // In Shift-JIS this letter ends in the byte of a backslash, which would join the two lines.
    const std::string japanese = "// \x94\x5C\nx = 1;\n";
    EXPECT_EQ(decoded(japanese, "Shift_JIS").text, "// 能\nx = 1;\n");
    EXPECT_EQ(decoded("\xCF\xF2\xC1\xBF", "gbk").text, "向量");
    EXPECT_EQ(ok(encode_text("// 能\nx = 1;\n", {"Shift_JIS"})).toStdString(), japanese);
    EXPECT_FALSE(encode_text("能", {"windows-1252"}));
    EXPECT_EQ(decode_text("x", "Klingon").error().kind, ProblemKind::UnknownEncoding);
}

TEST(Encoding, InvalidBytesGetANoticeWithTheirLineAndTheFileStillOpens) {
    const TextFile latin = decoded("a\n// gr\xFCn\nb\n");
    EXPECT_EQ(latin.text, "a\n// gr\uFFFDn\nb\n");
    EXPECT_EQ(latin.notice.value().place.line, 2);
    EXPECT_TRUE(decoded("cut off \xE8\x83").notice);
    EXPECT_TRUE(decoded("a \x81 \xFF\xFF b", "Shift_JIS").notice);
    EXPECT_TRUE(decoded("a \x81 b", "GBK").notice);
    EXPECT_FALSE(decoded("its own \uFFFD").notice);

    const TextFile wide = decoded("g\0p\0u\0\r\0\n\0"s);
    EXPECT_EQ(wide.text, "gpu\n");
    EXPECT_TRUE(wide.notice);
    EXPECT_EQ(decode_text(QByteArray("\177ELF\0\0\1", 7)).error().kind, ProblemKind::NotText);
}

}  // namespace
}  // namespace warpglass::test

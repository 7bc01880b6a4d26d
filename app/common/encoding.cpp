#include "app/common/encoding.h"

#include <QCoreApplication>
#include <QTextCodec>
#include <algorithm>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr QChar nul = u'\0';
constexpr QChar control_z = u'\x1A';

Result<QTextCodec*> codec_named(const QString& encoding) {
    QTextCodec* codec = QTextCodec::codecForName(encoding.isEmpty() ? "UTF-8" : encoding.toUtf8());
    if (codec == nullptr) return failure(problem(ProblemKind::UnknownEncoding, encoding.toStdString()));
    return codec;
}

int line_at(const QString& text, qsizetype position) { return static_cast<int>(text.left(position).count('\n')) + 1; }

}  // namespace

Result<TextFile> decode_text(const QByteArray& bytes, const QString& encoding) {
    const Result<QTextCodec*> named = codec_named(encoding);
    if (!named) return failure(named.error());
    const QTextCodec* marked = QTextCodec::codecForUtfText(bytes, nullptr);
    const QTextCodec* codec = marked != nullptr ? marked : *named;
    QString text = codec->toUnicode(bytes);
    TextFile file{.format = {codec->name(), marked != nullptr, text.contains("\r\n")}};

    // The codec puts a replacement character for what it can't read. One that the file itself holds encodes back.
    const qsizetype replacement = text.indexOf(QChar::ReplacementCharacter);
    QTextCodec::ConverterState without_mark(QTextCodec::IgnoreHeader);
    const bool is_whole =
        replacement < 0 || bytes.endsWith(codec->fromUnicode(text.data(), text.size(), &without_mark));

    while (text.startsWith(QChar::ByteOrderMark)) text.remove(0, 1);
    // nvcc ends PTX with a NUL, and DOS tools end text with Ctrl-Z.
    while (text.endsWith(nul) || text.endsWith(control_z)) text.chop(1);
    if (text.contains(QString(2, nul))) return failure(problem(ProblemKind::NotText));
    if (!is_whole || text.contains(nul)) {
        const int line = line_at(text, std::max<qsizetype>(replacement, 0));
        file.notice = problem(ProblemKind::InvalidBytes, codec->name().toStdString()).at({"", line});
    }
    file.text = text.remove(nul).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n').toStdString();
    return file;
}

Result<QByteArray> encode_text(std::string_view text, const TextFormat& format) {
    const Result<QTextCodec*> codec = codec_named(format.encoding);
    if (!codec) return failure(codec.error());
    QString letters = qt(text);
    if (format.has_carriage_returns) letters.replace('\n', "\r\n");
    const QString stored = format.has_byte_order_mark ? QChar(QChar::ByteOrderMark) + letters : letters;
    QTextCodec::ConverterState without_mark(QTextCodec::IgnoreHeader);
    QByteArray bytes = (*codec)->fromUnicode(stored.data(), stored.size(), &without_mark);
    if ((*codec)->toUnicode(bytes) == letters) return bytes;
    const QString sentence =
        QCoreApplication::translate("Messages", "The text has characters that %1 lacks. Save it as UTF-8.");
    return failure(problem(ProblemKind::Worded, sentence.arg(format.encoding).toStdString()));
}

}  // namespace warpglass

#include "app/toolchain/ptx_text.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <map>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

/// Clang writes each byte of a letter outside ASCII as three octal digits.
QString unescaped(const QString& quoted) {
    const QByteArray text = quoted.toUtf8();
    QByteArray plain;
    for (qsizetype at = 0; at < text.size(); ++at) {
        bool is_octal = false;
        const int byte = text.mid(at + 1, 3).toInt(&is_octal, 8);
        if (text[at] != '\\') {
            plain += text[at];
        } else if (is_octal) {
            plain += static_cast<char>(byte);
            at += 3;
        } else {
            plain += text.mid(at + 1, 1);
            ++at;
        }
    }
    return QString::fromUtf8(plain);
}

}  // namespace

std::string with_files_renamed(const std::string& ptx, const std::function<std::string(const std::string&)>& rename) {
    static const QRegularExpression file(R"re(^(\s*\.file\s+\d+\s+)(?:"([^"]*)"\s+)?"([^"]*)")re");
    QStringList lines = qt(ptx).split('\n');
    for (QString& line : lines) {
        if (!line.contains(".file")) continue;
        const QRegularExpressionMatch match = file.match(line);
        if (!match.hasMatch()) continue;
        const QString path = QDir(unescaped(match.captured(2))).filePath(unescaped(match.captured(3)));
        line = match.captured(1) + '"' + qt(rename(QDir::fromNativeSeparators(path).toStdString())) + '"';
    }
    return lines.join('\n').toStdString();
}

std::string without_debug_noise(const std::string& ptx) {
    static const QRegularExpression noise(R"(^\s*(//.*|\$?L_*(tmp|func_begin|func_end)\d+:)?\s*$)");
    static const QRegularExpression remark(R"(\s+// .*$|, debug$)");
    static const QRegularExpression jump_target(R"((\$?L_*tmp\d+)\s*[;,])");
    const QString text = qt(ptx);
    // nvcc -G branches to some of the labels that it makes for the debugger.
    QSet<QString> targets;
    for (auto jumps = jump_target.globalMatch(text); jumps.hasNext();) targets << jumps.next().captured(1) + ':';
    QStringList kept;
    bool is_in_section = false;
    for (QString line : text.split('\n')) {
        is_in_section |= line.trimmed().startsWith(".section");
        if (!is_in_section && (!noise.match(line).hasMatch() || targets.contains(line))) {
            if (!line.contains('"')) line.remove(remark);
            kept << line;
        }
        is_in_section &= !line.contains('}');
    }
    return kept.join('\n').toStdString() + '\n';
}

std::string without_idle_jumps(const std::string& ptx, const std::vector<SourceFile>& sources) {
    static const QRegularExpression file(R"re(\.file\s+(\d+)\s+"([^"]*)")re");
    static const QRegularExpression location(R"(^\s*\.loc\s+(\d+) (\d+) (\d+)$)");
    static const QRegularExpression jump(R"(^\s*bra\.uni\s+(\S+);$)");
    const QString text = qt(ptx);
    std::map<QString, QStringList> source_lines;
    for (auto files = file.globalMatch(text); files.hasNext();) {
        const QRegularExpressionMatch named = files.next();
        for (const SourceFile& source : sources) {
            if (qt(source.name) == named.captured(2)) source_lines[named.captured(1)] = qt(source.text).split('\n');
        }
    }
    const QStringList lines = text.split('\n');
    QStringList kept;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QRegularExpressionMatch jumping = jump.match(lines[i]);
        if (jumping.hasMatch() && !kept.isEmpty()) {
            if (kept.back().contains("bra") && lines.value(i + 1) == jumping.captured(1) + ':') continue;
            const QRegularExpressionMatch at = location.match(kept.back());
            const QString source_line = source_lines[at.captured(1)].value(at.captured(2).toInt() - 1);
            if (source_line.trimmed().startsWith('}') && !source_line.contains("while"))
                kept.back() = "\t.loc\t" + at.captured(1) + " 0 0";
        }
        kept << lines[i];
    }
    return kept.join('\n').toStdString();
}

}  // namespace warpglass

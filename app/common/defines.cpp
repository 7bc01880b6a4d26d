#include "app/common/defines.h"

#include <QRegularExpression>
#include <algorithm>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

/// A definition with no parameters, on one line.
QRegularExpressionMatchIterator definitions_in(const QString& text) {
    static const QRegularExpression definition(
        R"(^[ \t]*#[ \t]*define[ \t]+(?<name>\w+)[ \t]+(?<value>[^\n\\]*?)[ \t]*(//|/\*|$))",
        QRegularExpression::MultilineOption);
    return definition.globalMatch(text);
}

}  // namespace

std::vector<Define> numeric_defines(const SourceFile& source) {
    std::vector<Define> defines;
    for (const QRegularExpressionMatch& match : definitions_in(qt(source.text))) {
        const std::string name = match.captured("name").toStdString();
        bool is_number = false;
        const int value = match.captured("value").remove('(').remove(')').toInt(&is_number);
        if (is_number && std::ranges::count(defines, name, &Define::name) == 0) defines.push_back({name, value});
    }
    return defines;
}

SourceFile with_define(SourceFile source, const std::string& name, const std::string& value) {
    const QString text = qt(source.text);
    QString changed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : definitions_in(text)) {
        if (match.captured("name") != qt(name)) continue;
        changed += text.mid(copied, match.capturedStart("value") - copied) + qt(value);
        copied = match.capturedEnd("value");
    }
    source.text = (changed + text.mid(copied)).toStdString();
    return source;
}

}  // namespace warpglass

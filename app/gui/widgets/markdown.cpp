#include "app/gui/widgets/markdown.h"

#include <QRegularExpression>
#include <QStringList>

#include "app/gui/widgets/glossary.h"

namespace warpglass {
namespace {

QString inline_html(const QString& escaped) {
    static const QRegularExpression mark(
        R"(`([^`]{1,500})`|\*\*([^*]{1,500})\*\*|\*([^*\s][^*]{0,500})\*|\[([^\[\]]{1,200})\]\(([\w-]{1,40})\))");
    QString html;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(escaped)) {
        html += escaped.mid(end, match.capturedStart() - end);
        end = match.capturedEnd();
        const int group = match.lastCapturedIndex();
        if (group <= 3) {
            html += QString("<%1>%2</%1>").arg(std::array{"code", "b", "i"}[group - 1], match.captured(group));
        } else if (Glossary::meaning(match.captured(5)).isEmpty()) {
            html += match.captured();
        } else {
            html += QString("<a href='%1'>%2</a>").arg(match.captured(5), match.captured(4));
        }
    }
    return html + escaped.mid(end);
}

}  // namespace

QString rich_text(const QString& markdown) {
    QString html;
    for (const QString& paragraph : markdown.toHtmlEscaped().split("\n\n", Qt::SkipEmptyParts)) {
        QStringList lines = inline_html(paragraph.trimmed()).split('\n');
        for (QString& line : lines) {
            if (line.startsWith("- ")) line[0] = u'•';
        }
        html += QString("<p style='margin:%1px 0 0 0; line-height:112%'>").arg(html.isEmpty() ? 0 : 8) +
                lines.join("<br>") + "</p>";
    }
    return html;
}

}  // namespace warpglass

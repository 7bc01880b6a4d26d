#include "app/gui/lessons/glossary_pane.h"

#include <QLineEdit>
#include <QTextBrowser>
#include <algorithm>

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/glossary.h"

namespace warpglass {

GlossaryPane::GlossaryPane(const Look& look) : look_(look), search_(new QLineEdit), entries_(new QTextBrowser) {
    search_->setAccessibleName(tr("Search the glossary"));
    search_->setPlaceholderText(tr("Search the glossary"));
    entries_->setAccessibleName(tr("Glossary"));
    entries_->setTabChangesFocus(true);
    fill(*this, stack(Qt::Vertical, {{search_, 0}, {entries_, 1}}, 6));
    connect(search_, &QLineEdit::textChanged, this, &GlossaryPane::list_entries);
    look.follow(this, [this] { list_entries(); });
}

void GlossaryPane::look_up(const QString& key) {
    chosen_ = key;
    search_->clear();
    list_entries();
    if (key.isEmpty()) search_->setFocus();
}

void GlossaryPane::list_entries() {
    const QString wanted = search_->text().trimmed();
    const auto rank = [&](const GlossaryEntry& entry) {
        if (wanted.isEmpty()) return entry.key == chosen_ ? 0 : 1;
        if (entry.term.startsWith(wanted, Qt::CaseInsensitive)) return 0;
        if ((entry.term + ' ' + entry.key).contains(wanted, Qt::CaseInsensitive)) return 1;
        return entry.meaning.contains(wanted, Qt::CaseInsensitive) ? 2 : -1;
    };
    std::vector<GlossaryEntry> entries = Glossary::entries();
    std::erase_if(entries, [&](const GlossaryEntry& entry) { return rank(entry) < 0; });
    std::ranges::stable_sort(entries, {}, rank);
    QString html;
    for (const GlossaryEntry& entry : entries) {
        const QColor& color = rank(entry) == 0 ? look_.colors().accent : look_.colors().text;
        html += QString("<p><b style='color:%1'>%2</b><br>%3</p>")
                    .arg(color.name(), entry.term.toHtmlEscaped(), entry.meaning.toHtmlEscaped());
    }
    entries_->setHtml(entries.empty() ? tr("No term matches.") : html);
}

}  // namespace warpglass

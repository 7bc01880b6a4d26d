#pragma once

#include <QCoreApplication>
#include <QString>
#include <vector>

namespace warpglass {

struct GlossaryEntry {
    QString key;  ///< What a lesson's `[text](key)` links to.
    QString term;
    QString meaning;
};

/// Every term that the app uses. Lessons link to it, and hover shows it.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    /// In the language's alphabetical order.
    static std::vector<GlossaryEntry> entries();
    /// Empty for an unknown key.
    static QString meaning(const QString& key);
    /// The term on a line of its own, then its meaning.
    static QString tip(const QString& key);
};

}  // namespace warpglass

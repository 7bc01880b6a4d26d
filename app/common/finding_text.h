#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/analysis/finding.h"
#include "core/scenario/scenario.h"

namespace warpglass {

/// Words what the checkers found. `launch` is the one that the finding is in, and may be null: it gives the
/// parameters their names.
class FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    /// A few words, for a headline.
    static QString title(FindingKind kind);
    /// What happened: the variable, both threads and both lines.
    static QString account(const Finding& finding, const Launch* launch);
    static QString remedy(const Finding& finding);
    /// All three, after `file:line: `.
    static QString of(const Finding& finding, const Launch* launch);
    /// The variable's or parameter's name; empty when it has none.
    static QString variable(const Finding& finding, const Launch* launch);

private:
    static QString thread(const ThreadStep& step);
    static QString memory(const Finding& finding, const Launch* launch);
    static QString access(const ThreadStep& step, const QString& what);
    static QString earlier_access(const Finding& finding);
};

}  // namespace warpglass

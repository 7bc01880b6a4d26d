#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/occupancy/occupancy.h"
#include "core/simulation/sweep.h"

namespace warpglass {

/// Puts the core's problems and faults into sentences.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    /// With `file:line: ` in front, where the problem has a place.
    static QString of(const Problem& problem);
    static QString cause(const Problem& problem);
    static QString of(const Refusal& refusal);
    /// Names the line, block and thread.
    static QString of(const Fault& fault, const Plan& plan);
    /// A few words, for a headline.
    static QString title(FaultKind kind);
    static QString place(const Place& place);
    /// Why no point is called the fastest. Empty when one is, and when none has a time.
    static QString of(const Ranking& ranking);
    /// Empty for a point that has a time.
    static QString why_untimed(const SweepResult& result);

private:
    static QString pattern(ProblemKind kind);
    static QString past(Limit limit, const QString& amount, const QString& most);
    static QString access(const Fault& fault, const Plan& plan);
    static QString account(const Fault& fault, const Plan& plan);
};

}  // namespace warpglass

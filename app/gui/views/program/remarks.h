#pragma once

#include <QCoreApplication>
#include <QString>
#include <optional>
#include <vector>

#include "core/analysis/finding.h"
#include "core/simulation/tuning_advice.h"

namespace warpglass {

enum class Severity : std::uint8_t { Bug, Note, Advice };

/// One of the two threads of a race.
struct RaceParty {
    QString thread;
    QString deed;

    bool operator==(const RaceParty&) const = default;
};

/// A finding, a fault or a piece of advice, in words.
struct Remark {
    Severity severity = Severity::Advice;
    Place place;
    QString title;
    QString account;
    QString remedy;
    std::vector<RaceParty> parties;  ///< The earlier one first.
    QString action;                  ///< The label of its button; empty for none.

    bool operator==(const Remark&) const = default;
};

class Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)

public:
    /// `launch` is the finding's own, and may be null.
    static Remark of(const Finding& finding, const Launch* launch);
    static Remark of(const Advice& advice);
    /// "Race, line 12"
    static QString at_line(const QString& title, const Place& place);

private:
    static RaceParty party(const ThreadStep& step, bool names_block);
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "core/scenario/scenario.h"

namespace warpglass {

/// Whether the launch's register count is our estimate, and not a compiler's, a profiler's or the user's figure.
bool has_estimated_regs(const Launch& launch);

/// Words what we invented of a launch. It belongs wherever a figure from that launch shows.
/// Each text is empty when nothing was invented.
class MadeUpText {
    Q_DECLARE_TR_FUNCTIONS(MadeUpText)

public:
    /// "arguments, block, grid"
    static QString parts(const MadeUp& made_up);
    /// "Made up: arguments, block. Registers are estimated."
    static QString label(const Launch& launch);
    /// The same, over all of its launches.
    static QString label(const Scenario& scenario);
    /// What may be said of a run that ended with no fault. Never empty.
    static QString no_fault(const Scenario& scenario);

private:
    static QString label(const MadeUp& made_up, bool has_estimate);
};

}  // namespace warpglass

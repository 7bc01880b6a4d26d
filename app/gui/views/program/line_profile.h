#pragma once

#include <QCoreApplication>
#include <map>
#include <span>
#include <string>

#include "app/gui/widgets/source_view.h"
#include "core/analysis/access_profile.h"
#include "core/trace/queries.h"

namespace warpglass {

/// Each source line's share of a launch's time, by stall reason, as notes beside the source.
class LineProfile {
    Q_DECLARE_TR_FUNCTIONS(LineProfile)

public:
    /// `costs` is in the order of the kernel's lines, and empty until it is known.
    LineProfile(const Run& run, int launch, std::span<const AccessCost> costs);

    std::map<int, LineNote> notes_for(const std::string& file, const Look& look) const;
    /// Null when no line has taken any time.
    const LineSummary* costliest() const;
    double share_of(const LineSummary& line) const;
    /// Those that take a visible part of some line's bar.
    std::vector<WarpState> notable_states() const;

private:
    QString tip(int index) const;

    std::vector<LineSummary> lines_;
    std::vector<AccessCost> costs_;
    std::int64_t all_cycles_ = 0;
};

}  // namespace warpglass

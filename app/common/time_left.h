#pragma once

#include <QCoreApplication>
#include <QString>
#include <optional>

namespace warpglass {

/// At the pace so far. Unset until enough is done to tell.
std::optional<double> seconds_left(double share_done, double seconds_spent);

class ProgressText {
    Q_DECLARE_TR_FUNCTIONS(ProgressText)

public:
    /// "40 s", "3 min" or "2.5 h": no more exact than a forecast can be.
    static QString duration(double seconds);
    /// "34%, about 3 min left"
    static QString of(double share_done, double seconds_spent);
};

}  // namespace warpglass

#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <vector>

#include "core/scenario/scenario.h"

namespace warpglass {

/// A scenario's settings in words.
class ScenarioText {
    Q_DECLARE_TR_FUNCTIONS(ScenarioText)

public:
    struct Fact {
        QString name;
        QString value;
        bool is_essential = false;

        bool operator==(const Fact&) const = default;
    };

    /// The GPU and the launches, and whatever else is not as it is by default.
    static std::vector<Fact> notable_facts(const Scenario& scenario);
    /// Each thing that differs, as "what: before → after".
    static QStringList differences(const Scenario& before, const Scenario& after);

private:
    static std::vector<Fact> facts(Scenario scenario);
};

}  // namespace warpglass

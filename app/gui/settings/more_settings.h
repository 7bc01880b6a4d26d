#pragma once

#include <QCoreApplication>

#include "app/gui/model/runner.h"
#include "app/gui/settings/form.h"

namespace warpglass {

/// Everything in a scenario that no view needs at hand.
class MoreSettings : public Form {
    Q_DECLARE_TR_FUNCTIONS(MoreSettings)

public:
    MoreSettings(Document& document, const Runner& runner);

private:
    /// A setting that has no label goes by its key.
    static QString label_of(std::string_view key);
    const Plan* plan() const { return runner_.latest_planned().plan.get(); }
    void add_launch_settings();
    void add_streams();
    void add_chip_settings();
    void add_policy_settings();
    void add_gpu_figures();
    void add_optional(const QString& label, const QString& placeholder, std::optional<int> Scenario::* member,
                      int least, const Condition& is_shown = {});
    Launch& launch_in(Scenario& scenario) const { return scenario.launches[document_.launch_index()]; }

    const Runner& runner_;
    int figure_ = 0;
};

}  // namespace warpglass

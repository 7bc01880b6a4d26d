#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "core/scenario/scenario.h"

namespace warpglass {

enum class Tab : std::uint8_t { Occupancy, Scheduling, Divergence, Equalizer, Explore, Count };

inline constexpr Spellings<Tab> tab_names{{"occupancy", "scheduling", "divergence", "equalizer", "explore"}};

/// One of resources/examples, by name.
Scenario example(std::string_view name);

/// The scenario on show. Until the user picks a kernel each tab has its own example; from then on all share one.
class Document : public QObject {
    Q_OBJECT

public:
    const Scenario& scenario() const { return shared_ ? *shared_ : tab_example(); }
    /// The launch that the sliders edit and the views describe.
    const Launch& launch() const { return scenario().launches[launch_index()]; }
    int launch_index() const { return std::min(launch_index_, count_of(scenario().launches) - 1); }
    Tab tab() const { return tab_; }
    /// Whether a slider is in the user's hand.
    bool is_held() const { return is_held_; }

    void set_tab(Tab tab);
    void set_held(bool is_held);
    void select_launch(int index);
    void edit(const std::function<void(Scenario&)>& change);
    void edit_launch(const std::function<void(Launch&)>& change);
    /// Makes a scenario the user's own, for every tab.
    void adopt(Scenario scenario);
    /// Makes the scenario on show the user's own, so that a change of tab no longer replaces it.
    void keep() { shared_ = scenario(); }
    /// Replaces the selected launch, in the user's own scenario.
    void adopt_launch(Launch launch);
    /// Shows an example without ending the tabs' independence.
    void show_example(std::string_view name);
    void return_to_examples();

Q_SIGNALS:
    void changed();
    void held_changed();

private:
    Scenario& tab_example() const;

    Tab tab_ = Tab::Occupancy;
    mutable EnumArray<Tab, std::optional<Scenario>> examples_;
    std::optional<Scenario> shared_;
    int launch_index_ = 0;
    bool is_held_ = false;
};

}  // namespace warpglass

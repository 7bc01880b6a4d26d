#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <optional>

#include "core/lessons/lesson.h"

namespace warpglass {

/// The user's work, with its history: a scenario, and any lesson of their own.
/// Until they pick a kernel each tab has its own example; from then on all share one scenario.
class Document : public QObject {
    Q_OBJECT

public:
    /// The one on show.
    const Scenario& scenario() const { return now_.lent ? *now_.lent : own_scenario(); }
    const Scenario& own_scenario() const;
    /// The launch that the sliders edit and the views describe.
    const Launch& launch() const { return scenario().launches[launch_index()]; }
    int launch_index() const { return std::min(launch_index_, count_of(scenario().launches) - 1); }
    const Lesson& lesson() const { return *now_.lesson; }
    Tab tab() const { return now_.tab; }
    /// Whether a slider is in the user's hand.
    bool is_held() const { return is_held_; }
    bool is_lent() const { return now_.lent != nullptr; }

    void set_tab(Tab tab);
    void set_held(bool is_held);
    void select_launch(int index);

    void edit(const std::function<void(Scenario&)>& change);
    void edit_launch(const std::function<void(Launch&)>& change);
    /// Edits in a row with the same `gesture`, if it isn't empty, are undone as one.
    void edit_lesson(const std::function<void(Lesson&)>& change, const QString& gesture = {});
    /// Makes a scenario the user's own, for every tab.
    void adopt(Scenario scenario);
    /// Replaces the scenario on show as part of the last edit, which undoes both.
    void amend(Scenario scenario);
    /// Replaces the selected launch, in the user's own scenario.
    void adopt_launch(Launch launch);
    /// Makes the scenario on show the user's own, so that a change of tab no longer replaces it.
    void keep();
    /// Shows an example without ending the tabs' independence.
    void show_example(std::string_view name);
    void return_to_examples();

    /// Shows a lesson's scenario in place of the user's own, which waits untouched. Unset ends the loan.
    void lend(const std::optional<Scenario>& scenario, std::optional<Tab> tab = {});
    /// Starts afresh, with no history.
    void load(Scenario scenario, Lesson lesson);

    bool can_undo() const { return !past_.empty() && is_in_sight(past_.back()); }
    bool can_redo() const { return !future_.empty() && is_in_sight(future_.back()); }
    void undo();
    void redo();
    bool is_modified() const { return now_.revision != saved_revision_; }
    void set_modified(bool is_modified);

Q_SIGNALS:
    void changed();
    void held_changed();
    void lesson_changed();
    /// What can be undone, or whether all is saved.
    void history_changed();

private:
    struct State {
        EnumArray<Tab, std::shared_ptr<const Scenario>> edited_examples;
        std::shared_ptr<const Scenario> shared;
        std::shared_ptr<const Scenario> lent;
        std::shared_ptr<const Lesson> lesson = std::make_shared<const Lesson>();
        Tab tab = Tab::Occupancy;
        int revision = 0;  ///< Edits of a lent scenario leave it as it is.
    };

    /// During a loan, the user's own work is out of sight and must not change.
    bool is_in_sight(const State& other) const { return !now_.lent || other.revision == now_.revision; }
    void remember(const QString& gesture, bool is_own_work);
    /// Where an edit of the scenario on show goes.
    std::shared_ptr<const Scenario>& place_of_edit();
    void replace(std::shared_ptr<const Scenario>& place, Scenario scenario);
    void travel(std::deque<State>& from, std::deque<State>& to);
    void announce_all();

    State now_;
    std::deque<State> past_;
    std::deque<State> future_;
    QString gesture_;
    int last_revision_ = 0;
    int saved_revision_ = 0;
    mutable EnumArray<Tab, std::optional<Scenario>> examples_;
    int launch_index_ = 0;
    bool is_held_ = false;
};

}  // namespace warpglass

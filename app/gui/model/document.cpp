#include "app/gui/model/document.h"

#include <utility>

#include "app/common/bundled_lessons.h"
#include "app/gui/model/relaunch.h"

namespace warpglass {
namespace {

constexpr std::size_t most_undo_steps = 1000;

}  // namespace

const Scenario& Document::own_scenario() const {
    if (now_.shared) return *now_.shared;
    if (now_.edited_examples[tab()]) return *now_.edited_examples[tab()];
    if (!examples_[tab()]) examples_[tab()] = example(tab_names[tab()]);
    return *examples_[tab()];
}

void Document::set_tab(Tab tab) {
    if (now_.tab == tab) return;
    now_.tab = tab;
    Q_EMIT changed();
}

void Document::set_held(bool is_held) {
    gesture_.clear();
    if (is_held_ == is_held) return;
    is_held_ = is_held;
    Q_EMIT held_changed();
}

void Document::select_launch(int index) {
    if (launch_index_ == index) return;
    launch_index_ = index;
    Q_EMIT changed();
}

void Document::remember(const QString& gesture, bool is_own_work) {
    if (gesture != gesture_ || gesture.isEmpty()) past_.push_back(now_);
    gesture_ = gesture;
    if (past_.size() > most_undo_steps) past_.pop_front();
    future_.clear();
    if (is_own_work) now_.revision = ++last_revision_;
}

std::shared_ptr<const Scenario>& Document::place_of_edit() {
    if (now_.lent) return now_.lent;
    if (now_.shared) return now_.shared;
    return now_.edited_examples[tab()];
}

void Document::replace(std::shared_ptr<const Scenario>& place, Scenario scenario) {
    if (scenario == this->scenario()) return;
    remember(is_held_ ? "slider" : "", !now_.lent);
    place = std::make_shared<const Scenario>(std::move(scenario));
    Q_EMIT changed();
    Q_EMIT history_changed();
}

void Document::edit(const std::function<void(Scenario&)>& change) {
    Scenario edited = scenario();
    change(edited);
    if (edited.launches.size() == scenario().launches.size()) {
        for (int i = 0; i < count_of(edited.launches); ++i)
            credit_user_with_changes(scenario().launches[i], edited.launches[i]);
    }
    replace(place_of_edit(), std::move(edited));
}

void Document::amend(Scenario scenario) {
    place_of_edit() = std::make_shared<const Scenario>(std::move(scenario));
    if (!now_.lent) now_.revision = ++last_revision_;
    Q_EMIT changed();
    Q_EMIT history_changed();
}

void Document::edit_launch(const std::function<void(Launch&)>& change) {
    edit([&](Scenario& scenario) { change(scenario.launches[launch_index()]); });
}

void Document::edit_lesson(const std::function<void(Lesson&)>& change, const QString& gesture) {
    Lesson edited = lesson();
    change(edited);
    if (edited == lesson()) return;
    remember(gesture, true);
    now_.lesson = std::make_shared<const Lesson>(std::move(edited));
    Q_EMIT lesson_changed();
    Q_EMIT history_changed();
}

void Document::adopt(Scenario scenario) {
    if (scenario == this->scenario()) keep();
    replace(now_.lent ? now_.lent : now_.shared, std::move(scenario));
}

void Document::adopt_launch(Launch launch) {
    Scenario own = scenario();
    Launch& replaced = own.launches[launch_index()];
    launch.stream = replaced.stream;
    replaced = std::move(launch);
    drop_unused_buffers(own);
    adopt(std::move(own));
}

void Document::keep() {
    if (!now_.lent && !now_.shared) now_.shared = std::make_shared<const Scenario>(scenario());
}

void Document::show_example(std::string_view name) {
    edit([&](Scenario& scenario) { scenario = example(name); });
}

void Document::return_to_examples() {
    remember({}, true);
    now_.shared.reset();
    now_.edited_examples = {};
    announce_all();
}

void Document::lend(const std::optional<Scenario>& scenario, std::optional<Tab> tab) {
    if (!scenario && !now_.lent) return;
    now_.tab = tab.value_or(now_.tab);
    now_.lent = scenario ? std::make_shared<const Scenario>(*scenario) : nullptr;
    // What was done to the last loan goes with it.
    for (std::deque<State>* states : {&past_, &future_}) {
        std::erase_if(*states, [&](const State& state) { return state.lent && state.revision == now_.revision; });
        for (State& state : *states) state.lent.reset();
    }
    launch_index_ = 0;
    Q_EMIT changed();
    Q_EMIT history_changed();
}

void Document::load(Scenario scenario, Lesson lesson) {
    past_.clear();
    future_.clear();
    gesture_.clear();
    saved_revision_ = ++last_revision_;
    now_ = {.shared = std::make_shared<const Scenario>(std::move(scenario)),
            .lesson = std::make_shared<const Lesson>(std::move(lesson)),
            .tab = tab(),
            .revision = saved_revision_};
    launch_index_ = 0;
    announce_all();
}

void Document::travel(std::deque<State>& from, std::deque<State>& to) {
    gesture_.clear();
    // An edit is redone on the tab on which it was made.
    now_.tab = from.back().tab;
    to.push_back(std::exchange(now_, from.back()));
    from.pop_back();
    announce_all();
}

void Document::undo() {
    if (can_undo()) travel(past_, future_);
}

void Document::redo() {
    if (can_redo()) travel(future_, past_);
}

void Document::set_modified(bool is_modified) {
    saved_revision_ = is_modified ? -1 : now_.revision;
    gesture_.clear();
    Q_EMIT history_changed();
}

void Document::announce_all() {
    Q_EMIT changed();
    Q_EMIT lesson_changed();
    Q_EMIT history_changed();
}

}  // namespace warpglass

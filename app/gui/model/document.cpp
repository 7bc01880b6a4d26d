#include "app/gui/model/document.h"

#include <utility>

#include "app/common/bundled_lessons.h"

namespace warpglass {
namespace {

constexpr std::size_t most_undo_steps = 1000;

}  // namespace

const Scenario& Document::own_scenario() const {
    if (const auto& own = now_.shared ? now_.shared : now_.edited_examples[tab()]) return *own;
    if (!examples_[tab()]) examples_[tab()] = example(tab_names[tab()]);
    return *examples_[tab()];
}

void Document::set_tab(Tab tab) {
    if (std::exchange(now_.tab, tab) != tab) Q_EMIT changed();
}

void Document::set_held(bool is_held) {
    gesture_.clear();
    if (std::exchange(is_held_, is_held) != is_held) Q_EMIT held_changed();
}

void Document::select_launch(int index) {
    if (std::exchange(launch_index_, index) != index) Q_EMIT changed();
}

void Document::remember(const QString& gesture, bool is_own_work) {
    if (std::exchange(gesture_, gesture) != gesture || gesture.isEmpty()) past_.push_back(now_);
    if (past_.size() > most_undo_steps) past_.pop_front();
    future_.clear();
    if (is_own_work) now_.revision = ++last_revision_;
}

void Document::replace(std::shared_ptr<const Scenario>& own, Scenario scenario) {
    if (scenario == this->scenario()) return;
    remember(is_held_ ? "slider" : "", !now_.lent);
    (now_.lent ? now_.lent : own) = std::make_shared<const Scenario>(std::move(scenario));
    Q_EMIT changed();
    Q_EMIT history_changed();
}

void Document::edit(const std::function<void(Scenario&)>& change) {
    Scenario edited = scenario();
    change(edited);
    replace(now_.shared ? now_.shared : now_.edited_examples[tab()], std::move(edited));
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
    replace(now_.shared, std::move(scenario));
}

void Document::adopt_launch(Launch launch) {
    Scenario own = scenario();
    Launch& replaced = own.launches[launch_index()];
    launch.stream = replaced.stream;
    replaced = std::move(launch);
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
    for (std::deque<Moment>* moments : {&past_, &future_}) {
        std::erase_if(*moments, [&](const Moment& moment) { return moment.lent && moment.revision == now_.revision; });
        for (Moment& moment : *moments) moment.lent.reset();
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

void Document::travel(std::deque<Moment>& from, std::deque<Moment>& to) {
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

#include "app/gui/model/document.h"

#include "app/common/bundled.h"
#include "app/common/scenario_file.h"

namespace warpglass {

Scenario example(std::string_view name) {
    const std::string path = fmt::format("examples/{}.warpglass", name);
    return value_or_reject(parse_scenario_file(resource_text(path), path)).scenario;
}

Scenario& Document::tab_example() const {
    if (!examples_[tab_]) examples_[tab_] = example(tab_names[tab_]);
    return *examples_[tab_];
}

void Document::set_tab(Tab tab) {
    if (std::exchange(tab_, tab) != tab) Q_EMIT changed();
}

void Document::set_held(bool is_held) {
    if (std::exchange(is_held_, is_held) != is_held) Q_EMIT held_changed();
}

void Document::select_launch(int index) {
    if (std::exchange(launch_index_, index) != index) Q_EMIT changed();
}

void Document::edit(const std::function<void(Scenario&)>& change) {
    Scenario edited = scenario();
    change(edited);
    if (edited == scenario()) return;
    (shared_ ? *shared_ : tab_example()) = std::move(edited);
    Q_EMIT changed();
}

void Document::edit_launch(const std::function<void(Launch&)>& change) {
    edit([&](Scenario& scenario) { change(scenario.launches[launch_index()]); });
}

void Document::adopt(Scenario scenario) {
    shared_ = std::move(scenario);
    Q_EMIT changed();
}

void Document::adopt_launch(Launch launch) {
    Scenario own = scenario();
    Launch& replaced = own.launches[launch_index()];
    launch.stream = replaced.stream;
    replaced = std::move(launch);
    adopt(std::move(own));
}

void Document::show_example(std::string_view name) {
    edit([&](Scenario& scenario) { scenario = example(name); });
}

void Document::return_to_examples() {
    shared_.reset();
    examples_ = {};
    Q_EMIT changed();
}

}  // namespace warpglass

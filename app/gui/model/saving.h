#pragma once

#include <string>
#include <vector>

#include "app/gui/model/app_state.h"

/// Decides what goes into a saved file.
namespace warpglass {

struct SavedWork {
    ScenarioFile file;
    bool holds_own_work = false;        ///< Whether the document counts as saved afterwards.
    std::vector<std::string> held;      ///< The drafts that are in it.
    std::vector<std::string> left_out;  ///< The edited drafts that are not.
};

/// What Save writes. During a lesson that is the student's work, and a lesson carries only code that it uses.
SavedWork work_to_save(const AppState& app_state, const Viewpoint& viewpoint);

/// Everything that could be lost, for the copy that outlives a crash.
ScenarioFile all_work(const AppState& app_state);

}  // namespace warpglass

#pragma once

#include <functional>

#include "app/gui/lessons/pane_focus.h"

namespace warpglass {

/// How the lesson panes reach the view beside them.
struct ViewAccess {
    std::function<Viewpoint()> viewpoint;
    std::function<std::optional<Scenario>()> comparison;
    std::function<std::vector<NamedPane>()> panes;
    /// Brings a step's comparison and viewpoint.
    std::function<void(const LessonStep&)> show;
};

}  // namespace warpglass

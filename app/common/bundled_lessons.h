#pragma once

#include <QString>
#include <string>
#include <vector>

#include "core/lessons/lesson.h"

namespace warpglass {

/// The lessons that ship with the app, in the order in which they are best taken.
std::vector<std::string> bundled_lesson_names();
/// In the app's language.
Lesson bundled_lesson(const std::string& name);
/// One of resources/examples, by name.
Scenario example(std::string_view name);

}  // namespace warpglass

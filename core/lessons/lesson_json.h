#pragma once

#include "core/lessons/lesson.h"
#include "core/scenario/scenario_json.h"

namespace warpglass {

/// The JSON of lessons and viewpoints. docs/file-format.md describes it. The readers reject what is malformed.

/// A viewpoint's fields lie in the object of the file or step that has it.
Json viewpoint_json(const Viewpoint& viewpoint);
Viewpoint read_viewpoint(const JsonReader& json);

Json lesson_json(const Lesson& lesson, Programs& programs);
Lesson read_lesson(const JsonReader& json, const Programs& programs, const BundledLookup& bundled);

}  // namespace warpglass

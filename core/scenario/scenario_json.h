#pragma once

#include <functional>

#include "core/scenario/json_reader.h"
#include "core/scenario/program_json.h"
#include "core/scenario/scenario.h"

/// A scenario's JSON. docs/file-format.md describes it.
namespace warpglass {

/// Gives the launch that `"bundled": NAME` starts from; unset for an unknown name.
using BundledLookup = std::function<std::optional<Launch>(const std::string&)>;

/// Launches refer to programs by their place in `programs`, which gains those it lacks.
Json scenario_json(const Scenario& scenario, Programs& programs);

// These reject what is malformed.
Scenario read_scenario(const JsonReader& json, const Programs& programs, const BundledLookup& bundled);
/// Changes only the fields that `json` has.
void read_launch_fields(const JsonReader& json, Launch& launch);

}  // namespace warpglass

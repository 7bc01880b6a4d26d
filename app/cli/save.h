#pragma once

#include <QString>

#include "app/common/scenario_file.h"

namespace warpglass::cli {

/// Does what `--save` asks. A scenario file that is there already keeps its lesson, drafts and view. Rejects a path
/// that holds anything else, or whose name promises code.
void save_scenario(const QString& path, ScenarioFile file);

}  // namespace warpglass::cli

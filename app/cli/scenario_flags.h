#pragma once

#include <QString>
#include <optional>
#include <string>

#include "app/cli/options.h"
#include "app/common/scenario_file.h"
#include "app/toolchain/compile.h"

namespace warpglass::cli {

/// A file that the command line names, in the encoding that `--encoding` gives. Prints any notice about it.
std::string input_text(const Options& options, const QString& path);

/// A source or a notebook.
bool is_cuda(const QString& path, const std::string& text);
/// With `-I`, `-D` and the other flags for the compiler.
CompileRequest compile_request(const Options& options, const QString& path, const std::string& text,
                               const Architecture& arch);

/// Applies `--gpu`, `--set` and the other flags that belong to no one launch.
void apply_chip_flags(const Options& options, Scenario& scenario);

/// What the file holds, with the scenario that it and the flags of `run` describe.
ScenarioFile scenario_from(const Options& options, Build default_build);

/// The launch that launch flags go to: the first, or the one that `--kernel` names.
int chosen_launch(const Options& options, const Scenario& scenario);

}  // namespace warpglass::cli

#pragma once

#include <memory>
#include <vector>

#include "core/scenario/json_reader.h"
#include "core/scenario/program.h"

/// The `programs` of a scenario file. docs/file-format.md describes them.
namespace warpglass {

using Programs = std::vector<std::shared_ptr<const Program>>;

Json programs_json(const Programs& programs);
Json sources_json(const std::vector<SourceFile>& sources);
Json outline_json(const Outline& outline);

// These reject what is malformed.
Programs read_programs(const JsonReader& file);
/// Of the `sources` of a program or draft.
std::vector<SourceFile> read_sources(const JsonReader& owner);
Outline read_outline(const JsonReader& json);

}  // namespace warpglass

#pragma once

#include <map>
#include <string>

#include "core/scenario/json_reader.h"
#include "core/scenario/scenario.h"

namespace warpglass {

Json buffers_json(const std::map<std::string, SharedBuffer>& buffers);
/// The `buffers` of a scenario. Rejects what is malformed.
std::map<std::string, SharedBuffer> read_buffers(const JsonReader& scenario);

}  // namespace warpglass

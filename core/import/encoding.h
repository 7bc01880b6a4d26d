#pragma once

#include <string>
#include <string_view>

#include "core/support/problem.h"

namespace warpglass {

/// Turns a file's bytes into UTF-8 with plain line feeds and no byte-order mark. Takes UTF-8, UTF-16 as PowerShell
/// writes it, and Latin-1 for whatever is neither.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace warpglass

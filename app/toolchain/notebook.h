#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scenario/program.h"

/// CUDA in Jupyter notebooks: a cell that starts with a line such as `%%cuda` or `%%writefile add.cu`.
namespace warpglass {

/// The C++ of a cell. Its `%%` line, which is the notebook's and not C++, reads as an empty one. Other text is
/// unchanged.
std::string cell_as_source(const std::string& text);

/// The files of one program in an .ipynb: a cell with CUDA, then the headers that other cells write.
/// `cell` counts the cells with CUDA from 1, and may be left out when there is only one.
Result<std::vector<SourceFile>> notebook_sources(const std::string& name, const std::string& json,
                                                 std::optional<int> cell);

/// Every cell with CUDA, named as it names itself or else after the notebook.
Result<std::vector<SourceFile>> notebook_cells(const std::string& name, const std::string& json);

}  // namespace warpglass

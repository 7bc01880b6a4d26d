#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/problem.h"

namespace warpglass {

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells;

    /// Empty past the row's end, or for no column.
    std::string_view cell(std::optional<int> column) const;
    /// The column with this title, in any case and spacing.
    std::optional<int> column(std::string_view title) const;
};

struct CsvTable {
    CsvRow header;
    std::vector<CsvRow> rows;  ///< Without the blank ones.
};

/// Finds the first line that `is_header` accepts under a comma, semicolon, tab or bar, and reads on from there.
/// Whatever stands above it is a title. Unset when no line is accepted.
Result<std::optional<CsvTable>> read_csv(std::string_view text, const std::function<bool(const CsvRow&)>& is_header);

/// One line, quoted where needed. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace warpglass

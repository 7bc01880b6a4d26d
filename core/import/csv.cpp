#include "core/import/csv.h"

#include <algorithm>

#include "core/support/bits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr std::string_view separators = ",;\t|";

/// Reads one row off the front of `text`, and counts its lines. Unset when a quote is never closed.
std::optional<CsvRow> take_row(std::string_view& text, char separator, int& line) {
    CsvRow row{line, {""}};
    bool is_quoted = false;
    while (!text.empty()) {
        const char letter = text.front();
        text.remove_prefix(1);
        if (letter == '\n') ++line;
        std::string& cell = row.cells.back();
        if (letter == '"' && is_quoted && text.starts_with('"')) {
            cell += letter;
            text.remove_prefix(1);
        } else if (letter == '"' && (is_quoted || trimmed(cell).empty())) {
            is_quoted = !is_quoted;
        } else if (is_quoted || (letter != separator && letter != '\n')) {
            cell += letter;
        } else if (letter == separator) {
            row.cells.emplace_back();
        } else {
            break;
        }
    }
    if (is_quoted) return std::nullopt;
    for (std::string& cell : row.cells) cell = std::string(trimmed(replaced(cell, "\u00A0", " ")));
    return row;
}

Result<std::optional<CsvTable>> read_body(std::string_view text, char separator, CsvRow header) {
    int line = header.line + 1;
    CsvTable table{std::move(header), {}};
    while (!text.empty()) {
        const int first_line = line;
        auto row = take_row(text, separator, line);
        if (!row) return failure(problem(ProblemKind::OpenQuote).at({"", first_line}));
        if (!std::ranges::all_of(row->cells, &std::string::empty)) table.rows.push_back(std::move(*row));
    }
    return table;
}

}  // namespace

std::string_view CsvRow::cell(std::optional<int> column) const {
    if (!column || *column >= count_of(cells)) return {};
    return cells[*column];
}

std::optional<int> CsvRow::column(std::string_view title) const {
    const auto found = std::ranges::find(cells, folded(title), folded);
    if (found == cells.end()) return std::nullopt;
    return static_cast<int>(found - cells.begin());
}

Result<std::optional<CsvTable>> read_csv(std::string_view text, const std::function<bool(const CsvRow&)>& is_header) {
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view first = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(first.size() + 1, text.size()));
        for (const char separator : separators) {
            if (first.find(separator) == std::string_view::npos) continue;
            std::string_view rest = first;
            int same_line = line;
            auto header = take_row(rest, separator, same_line);
            if (header && is_header(*header)) return read_body(text, separator, std::move(*header));
        }
    }
    return std::nullopt;
}

std::string csv_line(const std::vector<std::string>& cells) {
    std::vector<std::string> written;
    for (std::string cell : cells) {
        if (cell.find_first_of("=+-@\t\r") == 0 && !to_real(cell)) cell.insert(0, 1, '\'');
        if (cell.find_first_of(",;\"\n\r\t") != std::string::npos) cell = '"' + replaced(cell, "\"", "\"\"") + '"';
        written.push_back(std::move(cell));
    }
    return joined(written, ",") + '\n';
}

}  // namespace warpglass

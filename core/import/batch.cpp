#include "core/import/batch.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/gpu/catalog.h"
#include "core/import/csv.h"
#include "core/import/local_number.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr std::array known_columns{"gpu", "block", "regs", "smem", "dyn_smem", "carveout", "barriers"};
constexpr std::array added_columns{"blocks_per_sm", "warps_per_sm", "occupancy", "limited_by"};

/// Undoes a spreadsheet's number format. Every figure is whole, which settles most of them: 1,024 is no fraction.
std::string plain_number(std::string_view column, std::string_view cell) {
    const std::size_t unit_at = std::min(cell.find_first_of("bBkKmM"), cell.size());
    const std::string_view digits = trimmed(cell.substr(0, unit_at));
    const std::string unit = lower_case(cell.substr(unit_at));
    const Result<std::int64_t> whole = parse_integer(column, digits, 0, 0);
    if (!whole && whole.error().kind == ProblemKind::AmbiguousNumber)
        reject(problem(ProblemKind::AmbiguousNumber, column, cell));
    // Before KiB or MiB a mark is a decimal one, as in 1,125 KiB.
    const bool may_be_fraction = unit.starts_with('k') || unit.starts_with('m');
    const auto number = local_number(digits);
    if (!number || may_be_fraction) return replaced(cell, ",", ".");
    return fmt::format("{}{}", *number, unit);
}

bool is_known(const std::string& title) { return std::ranges::count(known_columns, folded(title), folded) > 0; }

/// A kernel always has registers, so their default is a guess. The other defaults are mentioned only beside an
/// unknown column, which may have been meant as one of them.
Warnings warnings_about(const CsvTable& table, const std::vector<std::string>& columns) {
    Warnings warnings;
    const auto warn = [&](Problem warning, int line) { warnings.push_back(std::move(warning).at({"", line})); };
    const CsvRow& header = table.header;
    for (const std::string& title : columns) {
        if (!is_known(title)) warn(problem(ProblemKind::UnknownColumn, title), header.line);
    }
    if (!warnings.empty() && !header.column("smem") && !header.column("dyn_smem"))
        warn(problem(ProblemKind::DefaultUsed, "smem", Demand{}.static_smem), header.line);
    const auto regs = header.column("regs");
    const auto lacks_regs = [&](const CsvRow& row) { return row.cells.size() > 1 && row.cell(regs).empty(); };
    const auto first = std::ranges::find_if(table.rows, lacks_regs);
    if (first != table.rows.end())
        warn(problem(ProblemKind::DefaultUsed, "regs", Demand{}.regs), regs ? first->line : header.line);
    return warnings;
}

/// A comment, or the end of a code fence.
bool is_markup(const CsvRow& row) { return row.cells.size() == 1 && row.cells.front().find_first_of("#`") == 0; }

CsvTable find_table(std::string_view text) {
    auto table =
        value_or_reject(read_csv(text, [](const CsvRow& row) { return row.column("gpu") && row.column("block"); }));
    if (!table) {
        const auto partial = read_csv(text, [](const CsvRow& row) { return row.column("gpu").has_value(); });
        if (partial && *partial) reject(problem(ProblemKind::MissingColumn, "block").at({"", (*partial)->header.line}));
        const bool is_gpu_alone = folded(text.substr(0, text.find('\n'))) == "gpu";
        reject(problem(ProblemKind::MissingColumn, is_gpu_alone ? "block" : "gpu").at({"", 1}));
    }
    for (const char* title : known_columns) {
        if (std::ranges::count(table->header.cells, folded(title), folded) > 1) {
            reject(problem(ProblemKind::DuplicateColumn, title).at({"", table->header.line}));
        }
    }
    return std::move(*table);
}

class BatchRunner {
public:
    BatchRunner(const CsvRow& header, const Overrides& overrides) : header_(header), overrides_(overrides) {
        for (const char* title : known_columns) columns_[title] = header.column(title);
    }

    Occupancy work_out(const CsvRow& row) {
        const std::size_t width = header_.cells.size();
        if (row.cells.size() > width && !std::all_of(row.cells.begin() + std::ssize(header_.cells), row.cells.end(),
                                                     std::mem_fn(&std::string::empty))) {
            reject(problem(ProblemKind::RaggedRow, row.cells.size(), width));
        }
        Demand demand;
        for (const auto& [title, column] : columns_) {
            const std::string_view cell = row.cell(column);
            if (cell.empty() && (title == "gpu" || title == "block")) reject(problem(ProblemKind::MissingCell, title));
            if (!cell.empty() && title != "gpu") set_figure(demand, title, title, plain_number(title, cell));
        }
        const std::string name(row.cell(columns_["gpu"]));
        if (!architectures_.contains(name)) {
            architectures_[name] = value_or_reject(with_overrides(value_or_reject(find_gpu(name)), overrides_)).arch;
        }
        return occupancy(architectures_[name], demand);
    }

private:
    const CsvRow& header_;
    const Overrides& overrides_;
    std::map<std::string, std::optional<int>> columns_;
    std::map<std::string, Architecture> architectures_;
};

}  // namespace

void set_figure(Demand& demand, std::string_view column, std::string_view shown_as, std::string_view text) {
    const auto count = [&] { return static_cast<int>(value_or_reject(parse_integer(shown_as, text, 0, 65535))); };
    const auto size = [&] { return value_or_reject(parse_size(shown_as, text)); };
    if (column == "block") demand.block = value_or_reject(parse_shape(shown_as, text));
    if (column == "regs") demand.regs = count();
    if (column == "barriers") demand.barriers = count();
    if (column == "smem") demand.static_smem = size();
    if (column == "dyn_smem") demand.dynamic_smem = size();
    if (column == "smem_per_thread") demand.smem_per_thread = size();
    if (column == "carveout") demand.carveout = size();
}

Result<BatchTable> run_batch(std::string_view text, const std::string& file, const Overrides& overrides) {
    int line = 0;
    Result<BatchTable> result = attempt([&] {
        const CsvTable table = find_table(text);
        // An earlier answer is replaced, and a spreadsheet's empty columns are dropped.
        std::vector<int> kept;
        BatchTable batch;
        for (int i = 0; i < count_of(table.header.cells); ++i) {
            const std::string& title = table.header.cells[i];
            const bool is_blank = title.empty() && std::ranges::all_of(table.rows, [&](const CsvRow& row) {
                                      return row.cell(i).empty();
                                  });
            if (is_blank || std::ranges::find(added_columns, title) != added_columns.end()) continue;
            const auto* known = std::ranges::find(known_columns, folded(title), folded);
            kept.push_back(i);
            batch.columns.emplace_back(known == known_columns.end() ? title : *known);
        }
        BatchRunner runner(table.header, overrides);
        for (const CsvRow& row : table.rows) {
            line = row.line;
            if (row.cells == table.header.cells || is_markup(row)) continue;
            BatchRow& answered = batch.rows.emplace_back(BatchRow{{}, runner.work_out(row)});
            for (const int column : kept) answered.cells.emplace_back(row.cell(column));
        }
        batch.warnings = warnings_about(table, batch.columns);
        for (Problem& warning : batch.warnings) warning.place.file = file;
        return batch;
    });
    if (!result) result.error().place = {file, std::max(line, result.error().place.line)};
    return result;
}

}  // namespace warpglass

#include <algorithm>
#include <array>
#include <cmath>

#include "core/gpu/tables.h"
#include "core/import/csv.h"
#include "core/import/import.h"
#include "core/import/local_number.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

enum class Metric : std::uint8_t { Block, Grid, Regs, Static, Dynamic, Carveout, Barriers, Major, Minor };

struct MetricName {
    std::string_view name;
    Metric metric;
};

constexpr auto metric_names = std::to_array<MetricName>({
    {"block size", Metric::Block},
    {"launch__block_size", Metric::Block},
    {"grid size", Metric::Grid},
    {"launch__grid_size", Metric::Grid},
    {"registers per thread", Metric::Regs},
    {"launch__registers_per_thread", Metric::Regs},
    {"static shared memory per block", Metric::Static},
    {"launch__shared_mem_per_block_static", Metric::Static},
    {"dynamic shared memory per block", Metric::Dynamic},
    {"launch__shared_mem_per_block_dynamic", Metric::Dynamic},
    {"shared memory configuration size", Metric::Carveout},
    {"launch__shared_mem_config_size", Metric::Carveout},
    {"launch__barrier_count", Metric::Barriers},
    {"device__attribute_compute_capability_major", Metric::Major},
    {"device__attribute_compute_capability_minor", Metric::Minor},
});

/// A size printed to two decimals of a larger unit stands for the roundest byte count that prints so.
double in_bytes(double value, std::string_view unit) {
    constexpr auto scales =
        std::to_array<std::pair<std::string_view, double>>({{"ki", 1024}, {"mi", 1 << 20}, {"k", 1e3}, {"m", 1e6}});
    const std::string lower = lower_case(unit);
    const auto* scale = std::ranges::find_if(scales, [&](const auto& each) { return lower.starts_with(each.first); });
    if (scale == scales.end()) return value;
    for (int power = 20; power > 0; --power) {
        const double round = std::ldexp(std::round(std::ldexp(value * scale->second, -power)), power);
        if (std::abs(round / scale->second - value) <= 0.005 + 1e-9) return round;
    }
    return value * scale->second;
}

void apply(ImportedKernel& kernel, Metric metric, std::string_view unit, std::optional<double> value) {
    const bool is_size = metric == Metric::Static || metric == Metric::Dynamic || metric == Metric::Carveout;
    if (!value || *value > 2e9) return;
    const auto whole = static_cast<int>(std::min(std::round(is_size ? in_bytes(*value, unit) : *value), 2e9));
    switch (metric) {
        case Metric::Block:
            if (!kernel.block && whole > 0) kernel.block = Dim3{whole};
            break;
        case Metric::Grid:
            if (!kernel.grid && whole > 0) kernel.grid = Dim3{whole};
            break;
        case Metric::Regs: kernel.regs = whole; break;
        case Metric::Static: kernel.smem = whole; break;
        case Metric::Dynamic: kernel.dyn_smem = whole; break;
        case Metric::Carveout: kernel.carveout = whole; break;
        case Metric::Barriers: kernel.barriers = whole; break;
        case Metric::Major: kernel.sm = whole % 100 * 10 + kernel.sm.value_or(0) % 10; break;
        case Metric::Minor: kernel.sm = kernel.sm.value_or(0) / 10 * 10 + whole % 10; break;
    }
}

void apply(ImportedKernel& kernel, std::string_view name, std::string_view unit, std::string_view value) {
    const auto* known = std::ranges::find(metric_names, lower_case(name), &MetricName::name);
    if (known != metric_names.end()) apply(kernel, known->metric, unit, local_number(value));
}

/// `(32, 8, 1)`
std::optional<Dim3> shape_in(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('(') || !text.ends_with(')')) return std::nullopt;
    const auto shape = parse_shape("", replaced(replaced(text.substr(1, text.size() - 2), ",", "x"), ";", "x"));
    if (!shape) return std::nullopt;
    return *shape;
}

std::optional<int> capability_in(std::string_view text) {
    const auto value = to_real(replaced(text.substr(0, std::min(text.find(", "), text.find(' '))), ",", "."));
    const bool is_plausible = value > 0 && value < 100;
    if (!is_plausible) return std::nullopt;
    return static_cast<int>(std::lround(*value * 10));
}

std::vector<ImportedKernel> finished(std::vector<ImportedKernel> kernels) {
    std::erase_if(kernels, [](const ImportedKernel& kernel) { return !kernel.regs && !kernel.smem && !kernel.block; });
    for (ImportedKernel& kernel : kernels) {
        for (const Architecture& arch : architectures()) {
            if (!kernel.carveout || kernel.sm != arch.sm_number()) continue;
            const int printed = *kernel.carveout;
            kernel.carveout = 1024 * std::ranges::min(arch.carveouts_kib, {},
                                                      [&](int kib) { return std::abs(kib * 1024 - printed); });
        }
    }
    return kernels;
}

/// Drops a quotation mark, comment mark, build prefix or timestamp from before a kernel's name.
std::string_view without_line_prefix(std::string_view text) {
    for (auto gap = text.find(' '); gap != std::string_view::npos; gap = text.find(' ')) {
        const bool is_mark = text.substr(0, gap).find_first_not_of("0123456789:.-+TZ[]>/#*|") == std::string_view::npos;
        if (!is_mark) break;
        text.remove_prefix(gap + 1);
    }
    return text.substr(std::min(text.find_first_not_of("0123456789>/#"), text.size()));
}

/// `name (grid)x(block), Context 1, Stream 7, Device 0, CC 8.6`, of which older versions give less.
std::optional<ImportedKernel> kernel_heading(std::string_view line) {
    std::size_t end = std::min(line.find(", Context "), line.find(", Device "));
    const std::size_t times = line.find(")x(");
    if (end == std::string_view::npos && contains(line, ", Invocations")) end = line.find(", Block Size");
    if (end == std::string_view::npos) return std::nullopt;

    ImportedKernel kernel;
    if (const std::size_t cc = line.find(", CC "); cc != std::string_view::npos)
        kernel.sm = capability_in(line.substr(cc + 5));
    if (const std::size_t open = line.rfind('(', times); times < end && open != std::string_view::npos) {
        kernel.grid = shape_in(line.substr(open, times + 1 - open));
        kernel.block = shape_in(line.substr(times + 2, line.find(')', times + 2) - times - 1));
        end = open;
    } else {
        end = std::min({end, line.find(", Block Size"), line.find(", 20", line.rfind(')', end) + 1)});  // a date
    }
    kernel.name = trimmed(without_line_prefix(line.substr(0, end)));
    return kernel;
}

/// The value of a row; of a summary's minimum, maximum and average, the maximum.
std::optional<double> value_among(const std::vector<std::string_view>& words) {
    std::vector<std::string> numbers;
    for (const std::string_view word : words) {
        if (!local_number(word)) continue;
        const bool is_group = std::min(word.find_first_of(".,"), word.size()) == 3;
        const bool continues = !numbers.empty() && numbers.back().find_first_of(".,") == std::string::npos;
        if (!is_group || !continues) numbers.emplace_back();
        numbers.back() += word;
    }
    if (numbers.empty()) return std::nullopt;
    return local_number(numbers[numbers.size() == 3 ? 1 : 0]);
}

void read_metric_row(std::vector<ImportedKernel>& kernels, const std::string& line) {
    const std::string lower = lower_case(line);
    for (const auto& [name, metric] : metric_names) {
        const std::size_t at = lower.find(fmt::format("{} ", name));
        // Advice and longer titles mention these names too, but always after other words.
        if (at == std::string::npos || !without_line_prefix(lower.substr(0, at) + " ").empty()) continue;
        const auto words = split(std::string_view(lower).substr(at + name.size() + 1), ' ');
        if (!std::all_of(words.begin() + 1, words.end(),
                         [](std::string_view word) { return local_number(word).has_value(); }))
            return;
        if (kernels.empty()) kernels.emplace_back();
        apply(kernels.back(), metric, words.front(), value_among(words));
    }
}

ImportedKernel kernel_in_row(const CsvRow& header, const CsvRow& row) {
    const auto cell = [&](std::string_view title) { return row.cell(header.column(title)); };
    return {.name = std::string(cell("Kernel Name")),
            .sm = capability_in(cell("CC")),
            .block = shape_in(cell("Block Size")),
            .grid = shape_in(cell("Grid Size"))};
}

/// `--page raw` has a column per metric, and a row of units under the titles.
std::vector<ImportedKernel> read_wide_table(const CsvTable& table) {
    std::vector<ImportedKernel> kernels;
    CsvRow units;
    for (const CsvRow& row : table.rows) {
        ImportedKernel kernel = kernel_in_row(table.header, row);
        if (kernel.name.empty()) units = row;
        for (int i = 0; i < count_of(row.cells); ++i) apply(kernel, table.header.cell(i), units.cell(i), row.cell(i));
        kernels.push_back(std::move(kernel));
    }
    return kernels;
}

std::vector<ImportedKernel> read_long_table(const CsvTable& table) {
    const CsvRow& header = table.header;
    const auto name = header.column("Metric Name");
    const auto unit = header.column("Metric Unit");
    const auto value = header.column("Metric Value") ? header.column("Metric Value") : header.column("Maximum");
    const std::array identity{header.column("ID"), header.column("Kernel Name"), header.column("Block Size"),
                              header.column("Grid Size")};
    std::vector<ImportedKernel> kernels;
    const CsvRow* previous = nullptr;
    for (const CsvRow& row : table.rows) {
        if (row.cell(name).empty() || row.cells == header.cells) continue;
        const auto differs = [&](std::optional<int> column) { return previous->cell(column) != row.cell(column); };
        if (previous == nullptr || std::ranges::any_of(identity, differs))
            kernels.push_back(kernel_in_row(header, row));
        previous = &row;
        apply(kernels.back(), row.cell(name), row.cell(unit), row.cell(value));
    }
    return kernels;
}

}  // namespace

std::vector<ImportedKernel> read_profiler_text(const std::vector<std::string>& lines) {
    std::vector<ImportedKernel> kernels;
    for (const std::string& line : lines) {
        if (auto kernel = kernel_heading(line)) {
            kernels.push_back(std::move(*kernel));
        } else if (!line.empty()) {
            read_metric_row(kernels, line);
        }
    }
    return finished(std::move(kernels));
}

std::vector<ImportedKernel> read_profiler_csv(std::string_view text) {
    const auto is_header = [](const CsvRow& row) { return row.column("Kernel Name").has_value(); };
    auto table = read_csv(text, is_header);
    // A paste that was cut off ends inside a quote.
    if (!table) table = read_csv(text.substr(0, text.rfind('\n', text.size() - 2)), is_header);
    if (!table || !*table) return {};
    const CsvTable& found = **table;
    return finished(found.header.column("Metric Name") ? read_long_table(found) : read_wide_table(found));
}

}  // namespace warpglass

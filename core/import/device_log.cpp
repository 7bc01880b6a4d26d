#include "core/import/device_log.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/gpu/catalog.h"
#include "core/import/csv.h"
#include "core/import/import.h"
#include "core/import/local_number.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int most_devices = 64;

enum class Figure : std::uint8_t { Capability, Sms, CoreMhz, MemoryMhz, BusBits, L2Bytes, Grid, Waves, BlockLimit };

struct Label {
    std::string_view text;
    Figure figure;
    double scale = 1;  ///< For a value that is printed with no unit.
};

constexpr auto labels = std::to_array<Label>({
    // deviceQuery, and the programs that courses model on it
    {"capability major/minor version number", Figure::Capability},
    {"compute capability", Figure::Capability},
    {"number of multiprocessors", Figure::Sms},
    {"multiprocessor count", Figure::Sms},
    {"gpu max clock rate", Figure::CoreMhz},
    {"gpu clock rate", Figure::CoreMhz},
    {"memory clock rate", Figure::MemoryMhz},
    {"memory bus width", Figure::BusBits},
    {"l2 cache size", Figure::L2Bytes},
    // Nsight Compute
    {"# sms", Figure::Sms},
    {"launch__sm_count", Figure::Sms},
    {"device__attribute_multiprocessor_count", Figure::Sms},
    {"sm frequency", Figure::CoreMhz},
    {"device__attribute_clock_rate", Figure::CoreMhz, 1e-3},
    {"device__attribute_memory_clock_rate", Figure::MemoryMhz, 1e-3},
    {"device__attribute_global_memory_bus_width", Figure::BusBits},
    {"device__attribute_l2_cache_size", Figure::L2Bytes},
    {"grid size", Figure::Grid},
    {"waves per sm", Figure::Waves},
    {"block limit ", Figure::BlockLimit},
});

/// To megahertz, or to bytes. Unset for a word that is no unit.
std::optional<double> scale_of(std::string_view word) {
    const std::string unit = folded(word);
    if (unit == "ghz" || unit == "cyclensecond") return 1e3;
    if (unit == "mhz" || unit == "cycleusecond") return 1;
    if (unit == "khz") return 1e-3;
    if (unit == "hz" || unit == "cyclesecond") return 1e-6;
    if (unit == "kb" || unit == "kib") return 1 << 10;
    if (unit == "mb" || unit == "mib") return 1 << 20;
    return std::nullopt;
}

/// The first number of `text`, in the first unit named there.
std::optional<double> value_in(const std::string& text, double plain_scale) {
    std::optional<double> number;
    std::optional<double> scale;
    const std::string spaced = replaced(replaced(text, ":", " "), "-bit", "");
    for (const std::string_view word : split(spaced, ' ')) {
        if (!number) number = local_number(word);
        if (!scale) scale = scale_of(word);
    }
    if (!number) return std::nullopt;
    return *number * scale.value_or(plain_scale);
}

/// Nsight Compute's tables, as the lines that its text form has.
std::vector<std::string> lines_of_table(std::string_view text) {
    const auto table = read_csv(text, [](const CsvRow& row) { return row.column("Kernel Name").has_value(); });
    if (!table || !*table || (*table)->rows.empty()) return {};
    const auto& [header, rows] = **table;
    std::vector<std::string> lines;
    const auto name = header.column("Metric Name");
    if (!name) {
        // A column per metric, under a row of units.
        for (int i = 0; i < count_of(header.cells); ++i)
            lines.push_back(fmt::format("{} {} {}", header.cell(i), rows.back().cell(i), rows.front().cell(i)));
        return lines;
    }
    const auto unit = header.column("Metric Unit");
    const auto value = header.column("Metric Value");
    for (const CsvRow& row : rows)
        lines.push_back(fmt::format("{} {} {}", row.cell(name), row.cell(unit), row.cell(value)));
    return lines;
}

/// The figures of one GPU, each as it was first given.
class DeviceReader {
public:
    explicit DeviceReader(std::string name) : name_(std::move(name)) {}

    void read(const std::string& line) {
        const std::string lower = lower_case(line);
        constexpr std::string_view name_label = "device__attribute_display_name";
        if (lower.starts_with(name_label)) name_ = trimmed(std::string_view(line).substr(name_label.size()));
        // "(024) Multiprocessors, (128) CUDA Cores/MP"
        if (const std::size_t close = lower.find(") multiprocessors"); close != std::string::npos) {
            const std::size_t open = lower.rfind('(', close) + 1;
            note(Figure::Sms, to_real(lower.substr(open, close - open)));
        }
        for (const Label& label : labels) {
            const std::size_t at = lower.find(label.text);
            // Advice mentions these names too, but after other words.
            const bool follows_words =
                lower.find_first_of("abcdefghijklmnopqrstuvwxyz") < at && !contains(lower, "cuda capability");
            if (at != std::string::npos && !follows_words)
                note(label.figure, value_in(lower.substr(at + label.text.size()), label.scale));
        }
    }

    ImportedDevice device() const {
        ImportedDevice device{.name = name_, .core_mhz = within(Figure::CoreMhz, 50, 10'000)};
        if (const auto capability = within(Figure::Capability, 1, 99)) device.sm = whole(*capability * 10);
        if (const auto bytes = within(Figure::L2Bytes, 1 << 16, 1 << 30)) device.l2_bytes = whole(*bytes);
        const auto sms = within(Figure::Sms, 1, limits::sms);
        device.sms = sms ? whole(*sms) : sms_from_waves();
        const auto memory_mhz = within(Figure::MemoryMhz, 50, 50'000);
        const auto bus_bits = within(Figure::BusBits, 8, 1 << 16);
        // Memory moves data on both edges of its clock.
        if (memory_mhz && bus_bits) device.mem_gbps = std::round(2 * *memory_mhz * *bus_bits / 8 / 100) / 10;
        return device;
    }

private:
    static int whole(double value) { return static_cast<int>(std::lround(value)); }

    void note(Figure figure, std::optional<double> value) {
        if (!value) return;
        figures_.emplace(figure, *value);
        // The least of the first kernel's limits is its resident blocks. A second grid starts another kernel.
        if (figure == Figure::Grid) ++kernels_;
        if (figure == Figure::BlockLimit && kernels_ <= 1) figures_[figure] = std::min(figures_[figure], *value);
    }

    std::optional<double> within(Figure figure, double least, double most) const {
        const auto found = figures_.find(figure);
        if (found == figures_.end() || found->second < least || found->second > most) return std::nullopt;
        return found->second;
    }

    /// Older profiles give no count of SMs. It follows from the waves, unless their two decimals leave a choice.
    std::optional<int> sms_from_waves() const {
        const auto grid = within(Figure::Grid, 1, 1e12);
        const auto waves = within(Figure::Waves, 0.01, 1e12);
        const auto blocks = within(Figure::BlockLimit, 1, 64);
        if (!grid || !waves || !blocks) return std::nullopt;
        const double fewest = std::ceil(*grid / *blocks / (*waves + 0.00501));
        const double most = std::floor(*grid / *blocks / (*waves - 0.00501));
        if (fewest != most || most > limits::sms) return std::nullopt;
        return whole(most);
    }

    std::string name_;
    std::map<Figure, double> figures_;
    int kernels_ = 0;
};

/// `Device 0: "NVIDIA GeForce RTX 4060"`
std::optional<std::string> device_heading(const std::string& line) {
    const std::size_t start = lower_case(line).find("device ");
    const std::size_t colon = line.find(':', start);
    if (colon == std::string::npos || !to_integer(line.substr(start + 7, colon - start - 7))) return std::nullopt;
    const std::string rest = replaced(line.substr(colon + 1), "'", "\"");
    const auto parts = split(rest, '"');
    return std::string(trimmed(parts.size() >= 3 ? parts[1] : parts[0]));
}

}  // namespace

std::optional<std::string> ImportedDevice::gpu_id() const {
    const Result<Gpu> card = find_gpu(name);
    if (card && card->kind == GpuKind::Card && (!sm || sm == card->arch.sm_number())) return card->id;
    const Result<Gpu> architecture = find_gpu(fmt::format("sm_{}", sm.value_or(0)));
    if (architecture) return architecture->id;
    return std::nullopt;
}

Overrides ImportedDevice::overrides() const {
    Overrides figures;
    if (sms) figures["sms"] = std::to_string(*sms);
    if (core_mhz) figures["core_mhz"] = fmt::format("{:.0f}", *core_mhz);
    if (mem_gbps) figures["mem_gbps"] = fmt::format("{}", *mem_gbps);
    if (l2_bytes) figures["l2_bytes"] = std::to_string(*l2_bytes);
    return figures;
}

std::vector<ImportedDevice> import_devices(std::string_view text) {
    std::vector<std::string> lines = lines_of_table(text);
    if (lines.empty()) lines = pasted_lines(text);
    std::vector<DeviceReader> readers{DeviceReader("")};
    for (const std::string& line : lines) {
        const auto name = device_heading(line);
        if (name && count_of(readers) > most_devices) break;
        if (name) readers.emplace_back(*name);
        readers.back().read(line);
    }
    std::vector<ImportedDevice> devices;
    for (const DeviceReader& reader : readers) {
        const ImportedDevice device = reader.device();
        if (!device.overrides().empty() && std::ranges::count(devices, device) == 0) devices.push_back(device);
    }
    // A profile gives the capability with each kernel.
    if (devices.size() == 1 && !devices.front().sm) {
        const std::vector<ImportedKernel> kernels = import_kernels(text);
        if (!kernels.empty()) devices.front().sm = kernels.back().sm;
    }
    return devices;
}

}  // namespace warpglass

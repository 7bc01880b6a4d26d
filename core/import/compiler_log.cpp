#include <algorithm>

#include "core/import/import.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int reserved_smem = 1024;
constexpr std::string_view digits = "0123456789";

/// What follows `key`, which is given in lower case and matched in any.
std::optional<std::string_view> after(std::string_view line, std::string_view key) {
    const std::size_t at = lower_case(line).find(key);
    if (at == std::string::npos) return std::nullopt;
    return trimmed(line.substr(at + key.size()));
}

std::optional<int> small_number(std::string_view text) {
    const auto value = to_integer(text);
    if (!value || text.size() >= 10) return std::nullopt;
    return static_cast<int>(*value);
}

std::optional<int> number_after(std::string_view line, std::string_view key) {
    const auto rest = after(line, key);
    if (!rest) return std::nullopt;
    return small_number(rest->substr(0, rest->find_first_not_of(digits)));
}

/// Old versions write sums, as in `512+16 bytes smem`.
std::optional<int> number_before(std::string_view line, std::string_view key) {
    const std::size_t at = lower_case(line).find(key);
    if (at == std::string::npos) return std::nullopt;
    std::string_view sum = trimmed(line.substr(0, at));
    sum.remove_prefix(sum.find_last_not_of("0123456789+") + 1);
    std::optional<int> total;
    for (const std::string_view term : split(sum, '+')) {
        if (const auto value = small_number(term)) total = std::min(total.value_or(0) + *value, 1 << 30);
    }
    return total;
}

/// A name in quotes, or else the rest of the line, which may be demangled and hold spaces.
std::string name_at(std::string_view rest) {
    if (rest.starts_with('\'') || rest.starts_with('"'))
        return std::string(rest.substr(1, rest.find(rest.front(), 1) - 1));
    while (rest.ends_with(':') || rest.ends_with(' ')) rest.remove_suffix(1);
    return std::string(rest);
}

/// From sm_90 on, the linker's figure and the binary's include what the driver reserves.
void take_off_reserve(ImportedKernel& kernel) {
    if (kernel.sm >= 90 && kernel.smem >= reserved_smem) kernel.smem = kernel.smem.value_or(0) - reserved_smem;
}

class CompilerLog {
public:
    void read(std::string_view line) {
        if (const auto entry = after(line, "compiling entry function")) {
            current_ = {.name = name_at(*entry), .sm = target_in(line)};
            is_about_current_ = true;
            in_entry_ = true;
        } else if (const auto subject = after(line, "function properties for")) {
            read_subject(name_at(*subject), target_in(line));
        } else if (const auto stack = number_before(line, "bytes stack frame")) {
            if (!is_about_current_) return;
            current_.stack_bytes = stack;
            current_.spill_store_bytes = number_before(line, "bytes spill stores");
            current_.spill_load_bytes = number_before(line, "bytes spill loads");
        } else if (const auto regs = number_after(line, "used "); regs && regs == number_before(line, "register")) {
            read_usage(line, *regs);
        } else {
            read_binary_dump(line);
        }
    }

    std::vector<ImportedKernel> kernels() && { return std::move(kernels_); }

private:
    static std::optional<int> target_in(std::string_view line) {
        const std::size_t last = line.rfind("sm_");
        const bool is_target = last != std::string_view::npos && last > 0 && contains("'\" ", line.substr(last - 1, 1));
        if (!is_target) return std::nullopt;
        return number_after(line.substr(last), "sm_");
    }

    /// Inside an entry's lines, another name is a device function's, and its spills are its own.
    void read_subject(std::string name, std::optional<int> sm) {
        is_about_current_ = !in_entry_ || name == current_.name;
        if (!in_entry_) current_ = {.name = std::move(name), .sm = sm};
    }

    void read_usage(std::string_view line, int regs) {
        ImportedKernel kernel = std::exchange(current_, {});
        in_entry_ = false;
        kernel.regs = regs;
        kernel.barriers = number_before(line, "barrier");
        kernel.smem = number_before(line, "bytes smem").value_or(0);
        if (!contains(lower_case(line), "nvlink") && !number_before(line, " stack,")) {
            kernels_.push_back(std::move(kernel));
            return;
        }
        // The linker's figures replace the compiler's, which are not final under -rdc.
        if (!kernel.sm) kernel.sm = target_in(line);
        kernel.stack_bytes = number_before(line, " stack,");
        const auto earlier = std::ranges::find_if(kernels_, [&](const ImportedKernel& other) {
            return other.name == kernel.name && (!kernel.sm || other.sm == kernel.sm);
        });
        ImportedKernel& kept = earlier == kernels_.end() ? kernels_.emplace_back(kernel) : *earlier;
        kept.regs = kernel.regs;
        kept.smem = kernel.smem;
        kept.stack_bytes = kernel.stack_bytes;
        if (kernel.barriers) kept.barriers = kernel.barriers;
        take_off_reserve(kept);
    }

    void read_binary_dump(std::string_view line) {
        if (const auto sm = number_after(line, "arch = sm_")) {
            dump_sm_ = sm;
        } else if (const auto regs = number_after(line, "reg:")) {
            // Only a kernel has parameters in constant bank 0.
            if (after(line, "texture:") && !after(line, "constant[0]")) return;
            ImportedKernel kernel{.name = std::exchange(dump_name_, {}),
                                  .sm = dump_sm_,
                                  .regs = regs,
                                  .smem = number_after(line, "shared:")};
            kernel.stack_bytes = number_after(line, "stack:");
            take_off_reserve(kernel);
            kernels_.push_back(std::move(kernel));
        } else if (const auto name = after(line, "function "); name && line.ends_with(':')) {
            dump_name_ = name_at(*name);
        }
    }

    std::vector<ImportedKernel> kernels_;
    ImportedKernel current_;
    bool in_entry_ = false;
    bool is_about_current_ = true;
    std::optional<int> dump_sm_;
    std::string dump_name_;
};

}  // namespace

std::vector<ImportedKernel> read_compiler_log(const std::vector<std::string>& lines) {
    CompilerLog log;
    for (const std::string& line : lines) {
        if (!line.empty()) log.read(line);
    }
    return std::move(log).kernels();
}

}  // namespace warpglass

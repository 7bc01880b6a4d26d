#include "core/import/import.h"

#include <algorithm>
#include <map>

#include "core/support/text.h"

namespace warpglass {
namespace {

std::string without_colour_codes(std::string_view text) {
    std::string plain;
    for (auto escape = text.find('\x1B'); escape != std::string_view::npos; escape = text.find('\x1B')) {
        plain += text.substr(0, escape);
        text.remove_prefix(std::min(text.find_first_not_of("\x1B[0123456789;?", escape), text.size() - 1) + 1);
    }
    return plain.append(text);
}

/// Undoes what terminals, chat programs and word processors do to pasted text.
std::vector<std::string> tidy_lines(std::string text) {
    for (const char* quote : {"\u2018", "\u2019", "\u201C", "\u201D", "`"}) text = replaced(text, quote, "'");
    for (const char* blank : {"\t", "\u00A0", "\u202F"}) text = replaced(text, blank, " ");
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        std::string& tidy = lines.emplace_back(trimmed(line));
        const auto repeats = std::ranges::unique(tidy, [](char a, char b) { return a == ' ' && b == ' '; });
        tidy.erase(repeats.begin(), repeats.end());
    }
    return lines;
}

}  // namespace

std::vector<std::string> pasted_lines(std::string_view text) { return tidy_lines(without_colour_codes(text)); }

std::vector<ImportedKernel> import_kernels(std::string_view text) {
    const std::string plain = without_colour_codes(text);
    const std::vector<std::string> lines = tidy_lines(plain);
    std::vector<ImportedKernel> profiled = read_profiler_csv(plain);
    if (profiled.empty()) profiled = read_profiler_text(lines);

    // A profile repeats a kernel for each of its launches.
    std::vector<ImportedKernel> kernels;
    std::map<std::string, std::vector<std::size_t>> by_name;
    for (const auto& found : {read_compiler_log(lines), profiled}) {
        for (const ImportedKernel& kernel : found) {
            auto& namesakes = by_name[kernel.name];
            const auto differs_only_in_grid = [&](std::size_t index) {
                ImportedKernel earlier = kernels[index];
                earlier.grid = kernel.grid;
                return earlier == kernel;
            };
            if (std::ranges::any_of(namesakes, differs_only_in_grid)) continue;
            namesakes.push_back(kernels.size());
            kernels.push_back(kernel);
        }
    }
    return kernels;
}

}  // namespace warpglass

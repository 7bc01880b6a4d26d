#include "app/toolchain/source_edits.h"

#include <QRegularExpression>
#include <algorithm>

#include "app/common/qt_text.h"
#include "core/scenario/source_scan.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

/// The offsets of a line's first letter and of its end.
std::pair<std::size_t, std::size_t> extent_of_line(const std::string& code, int line) {
    std::size_t start = 0;
    for (int i = 1; i < line && start < code.size(); ++i) start = std::min(code.find('\n', start), code.size() - 1) + 1;
    return {std::min(code.find_first_not_of(" \t", start), code.size()), std::min(code.find('\n', start), code.size())};
}

std::vector<Declaration> declarations_on(const std::string& code, int line) {
    const std::pair extent = extent_of_line(code, line);
    std::vector<Declaration> found = declarations_in(code);
    std::erase_if(found, [&](const Declaration& each) {
        return each.end <= extent.first || code.find_first_not_of(" \t\n", each.begin) >= extent.second;
    });
    return found;
}

/// Leaves line breaks and preprocessor lines. Returns whether anything changed.
bool blank(std::string& source, const std::string& code, std::size_t first, std::size_t last) {
    bool is_directive = false;
    bool changed = false;
    for (std::size_t i = first; i < last; ++i) {
        if (source[i] == '#' && code[i] == ' ' &&
            trimmed(std::string_view(source).substr(source.rfind('\n', i) + 1, i - source.rfind('\n', i) - 1))
                .empty()) {
            is_directive = !std::string_view(source).substr(i).starts_with("#pragma");
        }
        if (source[i] == '\n' && source[i - (i > 0 ? 1 : 0)] != '\\') is_directive = false;
        if (is_directive || source[i] == '\n') continue;
        changed |= std::exchange(source[i], ' ') != ' ';
    }
    return changed;
}

QStringList names_declared_by(QString declaration) {
    static const QRegularExpression body_or_parameters(R"(\{.*|(?<=\()[^()]*)",
                                                       QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression name(R"((\w+)\s*(?:[(\[;=]|:[^:]|$))");
    QStringList names;
    for (auto matches = name.globalMatch(declaration.remove(body_or_parameters)); matches.hasNext();)
        names << matches.next().captured(1);
    return names;
}

/// The host function whose body holds `line`. It may be a member of a class that has device code too.
std::optional<Declaration> host_function_around(std::string code, int line) {
    std::vector<Declaration> found = declarations_on(code, line);
    if (found.size() == 1 && !found.front().body) {
        const std::size_t open = code.find('{', found.front().begin);
        // The scan takes a function that returns `struct X` for a class, and a class has no __device__ in its head.
        if (open >= found.front().end || code.find("__device__", found.front().begin) < open) return std::nullopt;
        std::replace_if(code.data(), code.data() + open + 1, [](char letter) { return letter != '\n'; }, ' ');
        found = declarations_on(code, line);
    }
    if (std::ranges::any_of(found, &Declaration::is_device_code)) return std::nullopt;
    const std::size_t at = extent_of_line(code, line).first;
    const auto around =
        std::ranges::find_if(found, [&](const Declaration& each) { return each.body && at > *each.body; });
    return around == found.end() ? std::nullopt : std::optional(*around);
}

}  // namespace

void blank_host_code(std::string& source, int line) {
    const std::string code = code_only(source);
    const std::vector<Declaration> found = declarations_on(code, line);
    // Keeping a function's head keeps its callers valid.
    if (const auto function = host_function_around(code, line)) {
        blank(source, code, function->body.value_or(0) + 1, function->end - 1);
    } else if (!found.empty() && std::ranges::none_of(found, &Declaration::is_device_code)) {
        blank(source, code, found.front().begin, found.front().end);
    }
}

bool blank_host_statement(std::string& source, int line) {
    const std::string code = code_only(source);
    if (!host_function_around(code, line)) return false;
    const auto [start, end] = extent_of_line(code, line);
    const std::size_t first = code.find_last_of(";{}", start - 1) + 1;
    const std::size_t last = code.find(';', std::max(first, code.find_last_not_of(" \t\n", end)));
    const std::string_view text = std::string_view(code).substr(first, last - first);
    const bool is_plain = last != std::string::npos && text.find_first_of("{}") == std::string::npos &&
                          !contains(text, "<<<") && std::ranges::count(text, '(') == std::ranges::count(text, ')');
    if (is_plain) blank(source, code, first, last);
    return is_plain;
}

bool is_device_code_by_macro(const std::string& source, int line, const std::vector<SourceFile>& files) {
    static const QRegularExpression macro(R"(#\s*define\s+(\w+)(?:\\\n|[^\n])*__(?:device|global)__)");
    const std::string code = code_only(source);
    const auto function = host_function_around(code, line);
    if (!function) return false;
    const QString head = qt(code.substr(0, function->body.value_or(0)).substr(function->begin)).section(';', -1);
    for (const SourceFile& file : files) {
        for (auto matches = macro.globalMatch(qt(file.text)); matches.hasNext();) {
            if (head.contains(QRegularExpression("\\b" + matches.next().captured(1) + "\\b"))) return true;
        }
    }
    return false;
}

std::optional<QStringList> blank_declaration(std::string& source, int line) {
    const std::string code = code_only(source);
    const std::vector<Declaration> found = declarations_on(code, line);
    if (found.empty()) return std::nullopt;
    const Declaration& first = found.front();
    if ((first.body && !first.is_device_code) || !blank(source, code, first.begin, first.end)) return std::nullopt;
    return names_declared_by(qt(code.substr(first.begin, first.end - first.begin)));
}

QStringList launched_instances(const std::string& source) {
    static const QRegularExpression launch(R"(([\w:]+\s*<[^<>;{}]{1,200}>)\s*<<\s*<)");
    QStringList instances;
    for (auto matches = launch.globalMatch(qt(code_only(source))); matches.hasNext();)
        instances << matches.next().captured(1).simplified();
    instances.removeDuplicates();
    return instances;
}

bool launches_deduced_instance(const std::vector<SourceFile>& files) {
    std::string all;
    for (const SourceFile& file : files) all += code_only(file.text) + '\n';
    const QString code = qt(all).remove(' ');
    return std::ranges::any_of(kernels_declared_in(all), [&](const DeclaredKernel& kernel) {
        return !kernel.template_parameters.empty() && code.contains(qt(kernel.name) + "<<<");
    });
}

std::string instantiation(const QString& instance, int serial) {
    return fmt::format("void* warpglass_instance_{}() {{ return (void*)&{}; }}\n", serial,
                       instance.simplified().toStdString());
}

}  // namespace warpglass

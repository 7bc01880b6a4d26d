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

}  // namespace

bool blank_host_code(std::string& source, int line) {
    const std::string code = code_only(source);
    const std::vector<Declaration> found = declarations_on(code, line);
    if (found.empty() || std::ranges::any_of(found, &Declaration::is_device_code)) return false;
    const Declaration& host = found.front();
    // Keeping a function's head keeps its callers valid.
    if (host.body && extent_of_line(code, line).first > *host.body)
        return blank(source, code, *host.body + 1, host.end - 1);
    return blank(source, code, host.begin, host.end);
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

std::string instantiation(const QString& instance, int serial) {
    return fmt::format("void* warpglass_instance_{}() {{ return (void*)&{}; }}\n", serial,
                       instance.simplified().toStdString());
}

}  // namespace warpglass

#include "app/toolchain/host_code.h"

#include <QRegularExpression>
#include <algorithm>

#include "app/common/qt_text.h"
#include "core/scenario/source_scan.h"
#include "core/support/text.h"

namespace warpglass {

bool blank_host_code(std::string& source, int line) {
    const std::string code = code_only(source);
    std::size_t start = 0;
    for (int i = 1; i < line && start < code.size(); ++i) start = std::min(code.find('\n', start), code.size() - 1) + 1;
    const std::size_t at = std::min(code.find_first_not_of(" \t", start), code.size());
    const std::size_t line_end = std::min(code.find('\n', start), code.size());

    const std::vector<Declaration> declarations = declarations_in(code);
    const auto on_line = [&](const Declaration& each) {
        return at < each.end && code.find_first_not_of(" \t\n", each.begin) < line_end;
    };
    const auto found = std::ranges::find_if(declarations, on_line);
    if (found == declarations.end() || std::ranges::any_of(declarations, [&](const Declaration& each) {
            return on_line(each) && each.is_device_code;
        })) {
        return false;
    }
    // Keeping a function's head keeps its callers valid.
    const bool is_in_body = found->body && at > *found->body;
    const std::size_t first = is_in_body ? *found->body + 1 : found->begin;
    const std::size_t last = is_in_body ? found->end - 1 : found->end;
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

#include "core/scenario/source_scan.h"

#include <algorithm>
#include <cctype>

#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr std::size_t none = std::string_view::npos;

bool is_word_letter(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

std::size_t end_of_literal(std::string_view source, std::size_t start) {
    std::size_t at = start + 1;
    while (at < source.size() && source[at] != source[start] && source[at] != '\n') at += source[at] == '\\' ? 2 : 1;
    return at + 1;
}

std::size_t end_of_directive(std::string_view source, std::size_t start) {
    std::size_t end = source.find('\n', start);
    while (end != none && source[end - 1] == '\\') end = source.find('\n', end + 1);
    return end;
}

/// The end of the comment, literal or directive that starts at `at`; `at` itself when none does.
std::size_t end_of_non_code(std::string_view source, std::size_t at) {
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("//")) return source.find('\n', at);
    if (rest.starts_with("/*")) return std::min(source.find("*/", at + 2), source.size()) + 2;
    if (rest.starts_with('#')) return end_of_directive(source, at);
    const bool separates_digits = at > 0 && std::isdigit(static_cast<unsigned char>(source[at - 1])) != 0;
    return rest.starts_with('"') || (rest.starts_with('\'') && !separates_digits) ? end_of_literal(source, at) : at;
}

std::size_t closing(std::string_view code, std::size_t open, char opener, char closer) {
    int depth = 0;
    for (std::size_t at = open; at < code.size(); ++at) {
        depth += static_cast<int>(code[at] == opener) - static_cast<int>(code[at] == closer);
        if (depth == 0) return at;
    }
    return code.size() - 1;
}

std::string_view last_word(std::string_view text) {
    text = trimmed(text);
    const auto start = std::find_if_not(text.rbegin(), text.rend(), is_word_letter);
    return text.substr(text.rend() - start);
}

std::vector<DeclaredParameter> split_parameters(std::string_view list) {
    std::vector<DeclaredParameter> parameters;
    if (trimmed(list).empty() || trimmed(list) == "void") return parameters;
    int depth = 0;
    for (std::size_t at = 0, start = 0; at <= list.size(); ++at) {
        const std::string_view letter = at < list.size() ? list.substr(at, 1) : ",";
        depth += static_cast<int>(contains("(<[", letter)) - static_cast<int>(contains(")>]", letter));
        if (letter != "," || depth > 0) continue;
        const std::string_view whole = list.substr(start, at - start);
        const std::string_view text = trimmed(whole.substr(0, whole.find_first_of("=[")));
        const std::string_view name = last_word(text);
        const std::string type(trimmed(text.substr(0, text.size() - name.size())));
        parameters.push_back({contains(whole, "[") ? type + "*" : type, std::string(name)});
        start = at + 1;
    }
    return parameters;
}

}  // namespace

std::string code_only(std::string_view source) {
    std::string code(source);
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t end = std::min(end_of_non_code(source, at), source.size());
        if (end == at) ++at;
        for (; at < end; ++at) code[at] = code[at] == '\n' ? '\n' : ' ';
    }
    return code;
}

std::vector<Declaration> declarations_in(std::string_view code) {
    std::vector<Declaration> found;
    std::size_t begin = 0;
    for (std::size_t at = code.find_first_of("{};"); at != none; at = code.find_first_of("{};", at + 1)) {
        const std::string_view head = trimmed(code.substr(begin, at - begin));
        const bool opens_scope = head.starts_with("namespace") || head == "extern";
        if (code[at] == '}' || (code[at] == '{' && opens_scope)) {
            begin = at + 1;
            continue;
        }
        Declaration declaration{begin};
        if (code[at] == '{') {
            if (contains(head, ")") && !head.ends_with('=') && !head.starts_with("struct")) declaration.body = at;
            at = closing(code, at, '{', '}');
            if (!declaration.body) continue;  // a class or an initializer goes on to its semicolon
        }
        declaration.end = begin = at + 1;
        const std::string_view text = code.substr(declaration.begin, declaration.end - declaration.begin);
        declaration.is_device_code =
            contains(text, "__global__") || contains(text, "__device__") || contains(text, "__constant__");
        found.push_back(declaration);
    }
    return found;
}

std::vector<DeclaredKernel> kernels_declared_in(std::string_view source) {
    const std::string code = code_only(source);
    std::vector<DeclaredKernel> kernels;
    for (const Declaration& declaration : declarations_in(code)) {
        if (!declaration.body) continue;
        const std::string_view head =
            std::string_view(code).substr(declaration.begin, *declaration.body - declaration.begin);
        if (!contains(head, "__global__")) continue;
        for (std::size_t open = head.find('('); open != none; open = head.find('(', open + 1)) {
            const std::size_t close = closing(head, open, '(', ')');
            if (!trimmed(head.substr(close + 1)).empty()) continue;
            DeclaredKernel kernel{std::string(last_word(head.substr(0, open))),
                                  {},
                                  split_parameters(head.substr(open + 1, close - open - 1))};
            if (const std::size_t angle = head.find('<'); trimmed(head).starts_with("template") && angle != none) {
                kernel.template_parameters =
                    trimmed(head.substr(angle + 1, closing(head, angle, '<', '>') - angle - 1));
            }
            kernels.push_back(std::move(kernel));
            break;
        }
    }
    return kernels;
}

std::optional<int> constant_named_like(std::string_view source, const std::vector<std::string_view>& words) {
    for (const std::string_view line : split(source, '\n')) {
        const std::string lower = lower_case(trimmed(line.substr(0, std::min(line.find("//"), line.find(';')))));
        if (!lower.starts_with("#define") && !lower.starts_with("const")) continue;
        const auto value = to_integer(last_word(lower));
        const bool is_plain = lower.find_first_of("*/+-(<,") == std::string::npos;
        const bool is_named =
            std::ranges::any_of(words, [&](std::string_view word) { return contains(folded(lower), word); });
        if (value && *value > 1 && *value <= 1024 && is_plain && is_named) return static_cast<int>(*value);
    }
    return std::nullopt;
}

}  // namespace warpglass

#include "app/common/kernel_names.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <memory>

#include "core/support/text.h"

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace warpglass {
namespace {

constexpr std::size_t longest_mangled_name = 4096;  // the demangler's stack use grows with the name

/// The last `mark` that is outside all brackets, once the brackets that start there are counted.
std::size_t last_outside_brackets(std::string_view text, char mark) {
    int depth = 0;
    for (std::size_t end = text.size(); end > 0; --end) {
        const char letter = text[end - 1];
        if (letter == ')' || letter == '>') ++depth;
        if (letter == '(' || letter == '<') --depth;
        if (depth == 0 && letter == mark) return end - 1;
    }
    return std::string_view::npos;
}

std::string without_template(const std::string& name) {
    const std::string text = short_name(name);
    return text.ends_with('>') ? text.substr(0, last_outside_brackets(text, '<')) : text;
}

std::string without_scope(const std::string& text) { return text.substr(last_outside_brackets(text, ':') + 1); }

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::vector<std::string> shown;
    for (const std::string& name : names) shown.push_back(shown.size() < most ? demangled(name) : "...");
    shown.resize(std::min(shown.size(), most + 1));
    return joined(shown, "; ");
}

}  // namespace

std::string demangled(const std::string& name) {
#if __has_include(<cxxabi.h>)
    if (name.starts_with("_Z") && name.size() <= longest_mangled_name) {
        const std::unique_ptr<char, void (*)(void*)> plain(abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr),
                                                           std::free);
        if (plain) return plain.get();
    }
#endif
    return name;
}

std::string short_name(const std::string& name) {
    std::string text = demangled(name);
    if (text.ends_with(')')) text = text.substr(0, last_outside_brackets(text, '('));
    return text.substr(last_outside_brackets(text, ' ') + 1);
}

Result<std::string> choose_kernel(const std::vector<std::string>& names, std::string_view wanted) {
    using Spelling = std::function<std::string(const std::string&)>;
    const std::vector<Spelling> spellings{
        [](const std::string& name) { return name; },
        demangled,
        [](const std::string& name) { return replaced(demangled(name), "void ", ""); },
        short_name,
        [](const std::string& name) { return without_scope(short_name(name)); },
        without_template,
        [](const std::string& name) { return without_scope(without_template(name)); },
    };
    for (const Spelling& spell : spellings) {
        std::vector<std::string> fitting;
        std::ranges::copy_if(names, std::back_inserter(fitting), [&](const std::string& name) {
            return wanted.empty() || replaced(spell(name), " ", "") == replaced(wanted, " ", "");
        });
        if (fitting.size() == 1) return fitting.front();
        if (fitting.size() > 1) return failure(problem(ProblemKind::AmbiguousKernel, listed(fitting)));
    }
    return failure(problem(ProblemKind::UnknownKernel, wanted, listed(names)));
}

std::string leading_kernel(const Program& program, const std::vector<std::string>& names) {
    const auto found = std::ranges::find_if(names, [&](const std::string& name) {
        const DeclaredKernel* declared = program.declared(name);
        return declared != nullptr && declared->place.file == program.text().name;
    });
    return found == names.end() ? names.front() : *found;
}

}  // namespace warpglass

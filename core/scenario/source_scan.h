#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reads just enough CUDA C++ to find declarations. It is no parser, and its callers cope with a wrong answer.
namespace warpglass {

/// The text with comments, literals and preprocessor lines turned into spaces. Offsets and lines stay.
std::string code_only(std::string_view source);

/// A declaration at namespace scope, as offsets.
struct Declaration {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<std::size_t> body;  ///< Of a function's opening brace.
    bool is_device_code = false;
};

std::vector<Declaration> declarations_in(std::string_view code);

struct DeclaredParameter {
    std::string type;
    std::string name;
};

struct DeclaredKernel {
    std::string name;
    std::string template_parameters;  ///< Empty for a plain function.
    std::vector<DeclaredParameter> parameters;
};

std::vector<DeclaredKernel> kernels_declared_in(std::string_view source);

/// The value of the first macro or constant whose name holds one of these lower-case words.
std::optional<int> constant_named_like(std::string_view source, const std::vector<std::string_view>& words);

}  // namespace warpglass

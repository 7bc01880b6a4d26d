#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace warpglass::cli {

/// The command line as text. The commands parse the values, so that flags and files give the same messages.
struct Options {
    std::string command;
    bool json = false;
    std::map<std::string, std::vector<std::string>> values;  ///< By flag, with its dashes; the file is "FILE".
    std::map<std::string, bool> switches;                    ///< The flags that take no value.
    std::vector<std::string> program_arguments;
    /// The macro and its value, for one point of a sweep over a define.
    std::optional<std::pair<std::string, std::string>> swept_define;

    /// Whether the flag or switch was given.
    bool has(const std::string& flag) const;
    std::vector<std::string> all(const std::string& flag) const;
    std::optional<std::string> text(const std::string& flag) const;
    // These reject a value that doesn't fit.
    std::string required(const std::string& flag) const;
    std::optional<int> count(const std::string& flag, int least, int most) const;
    /// For flags that take KEY=VALUE.
    std::map<std::string, std::string> pairs(const std::string& flag) const;
};

/// An exit status instead, when the line asked for help or was wrong, and that has been printed.
std::variant<Options, int> parse_options(int argc, const char* const* argv);

inline constexpr int exit_answer = 0;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_kernel_fault = 3;
inline constexpr int exit_interrupted = 130;

}  // namespace warpglass::cli

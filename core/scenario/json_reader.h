#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/support/text.h"

namespace warpglass {

using Json = nlohmann::ordered_json;

/// Rejects text that isn't JSON, naming the line. Comments are allowed. `warnings` gains the keys that are repeated.
Json parse_json(std::string_view text, const std::string& file, Warnings* warnings = nullptr);

/// The keys that readers asked each object for. Whatever else it holds is unknown.
class AskedKeys {
public:
    void note(const Json& object, std::string_view key) { keys_[&object].insert(lower_case(key)); }
    Warnings unknown_fields(const Json& root) const;

private:
    void collect(const Json& value, const std::string& path, Warnings& warnings) const;

    std::map<const Json*, std::set<std::string>> keys_;
};

/// A JSON value that knows its path, so that a wrong one is rejected by name. A field that is missing or null
/// leaves its target as it was.
class JsonReader {
public:
    JsonReader(const Json& value, std::string path, AskedKeys* asked = nullptr)
        : value_(&value), path_(std::move(path)), asked_(asked) {}

    /// Keys match in any letter case.
    std::optional<JsonReader> field(std::string_view key) const;
    JsonReader required(std::string_view key) const;
    std::vector<JsonReader> items(std::string_view key) const;
    std::vector<std::pair<std::string, JsonReader>> members(std::string_view key) const;

    bool is_object() const { return value_->is_object(); }
    const std::string& path() const { return path_; }
    /// A string as it is, a number as it is written, and a list of strings as lines.
    std::string text() const;

    template <class Target>
    void read_text(std::string_view key, Target& into) const {
        if (const auto found = field(key)) into = found->text();
    }

    template <class Target>
    void read_int(std::string_view key, Target& into, int least, int most) const {
        if (const auto found = field(key))
            into = static_cast<int>(value_or_reject(parse_integer(found->path_, found->text(), least, most)));
    }

    template <class Target>
    void read_shape(std::string_view key, Target& into) const {
        if (const auto found = field(key)) into = value_or_reject(parse_shape(found->path_, found->text()));
    }

    template <class Target, class Enum>
    void read_choice(std::string_view key, Target& into, const Spellings<Enum>& spellings) const {
        if (const auto found = field(key)) into = value_or_reject(parse_choice(found->path_, found->text(), spellings));
    }

    void read_real(std::string_view key, double& into, double least, double most) const;
    void read_flag(std::string_view key, bool& into) const;

    [[noreturn]] void fail() const { reject(problem(ProblemKind::BadField, path_)); }

private:
    const Json* value_;
    std::string path_;
    AskedKeys* asked_;
};

/// Text as a list of lines, which keeps a file readable.
Json lines_of(std::string_view text);

/// Indented, and never failing on bytes that aren't UTF-8.
std::string json_text(const Json& value);

}  // namespace warpglass

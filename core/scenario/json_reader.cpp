#include "core/scenario/json_reader.h"

#include <algorithm>

#include "core/support/bits.h"
#include "core/support/limits.h"

namespace warpglass {

namespace {

constexpr int most_warnings = 20;

std::string path_to(const std::string& object, std::string_view key) {
    return object.empty() ? std::string(key) : fmt::format("{}.{}", object, key);
}

/// A known key that the unknown one may be a slip for. Empty when none is like it.
std::string likely_meant(const std::string& key, const std::set<std::string>& known) {
    const std::string guess = nearest(key, {known.begin(), known.end()});
    return folded(guess).starts_with(folded(key).substr(0, 2)) ? guess : std::string();
}

/// Rejects a text that is past a limit before any of it is built, which takes more than linear time.
class Census : public nlohmann::json_sax<Json> {
public:
    Census(const std::string& file, Warnings* warnings) : file_(file), warnings_(warnings) {}

    bool start_object(std::size_t /*size*/) override {
        open_.emplace_back();
        check(Limit::Nesting, count_of(open_), limits::nesting);
        return true;
    }
    bool end_object() override {
        open_.pop_back();
        return true;
    }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }
    bool key(string_t& name) override {
        const bool is_new = open_.back().insert(lower_case(name)).second;
        if (!is_new && warnings_ != nullptr && count_of(*warnings_) < most_warnings)
            warnings_->push_back(problem(ProblemKind::RepeatedField, name));
        ++all_fields_;
        check(Limit::Fields, count_of(open_.back()), limits::kernels);
        check(Limit::Fields, all_fields_, limits::json_fields);
        return true;
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    /// The parse that follows reports it.
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }

private:
    void check(Limit limit, int amount, int most) const {
        if (amount > most) reject(past_limit(limit, amount, most).at({file_}));
    }

    const std::string& file_;
    Warnings* warnings_;
    std::vector<std::set<std::string>> open_;  ///< The keys of each object or list that is open.
    int all_fields_ = 0;
};

}  // namespace

Json parse_json(std::string_view text, const std::string& file, Warnings* warnings) {
    try {
        Census census(file, warnings);
        Json::sax_parse(text, &census, Json::input_format_t::json, true, true);
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const auto line = static_cast<int>(std::ranges::count(text.substr(0, error.byte - 1), '\n')) + 1;
        const std::string_view account = error.what();
        reject(problem(ProblemKind::BadJson, account.substr(account.find(": ") + 2, 160)).at({file, line}));
    } catch (const Json::exception& error) {
        reject(problem(ProblemKind::BadJson, error.what()).at({file}));
    }
}

Warnings AskedKeys::unknown_fields(const Json& root) const {
    Warnings warnings;
    collect(root, "", warnings);
    return warnings;
}

void AskedKeys::collect(const Json& value, const std::string& path, Warnings& warnings) const {
    if (value.is_array()) {
        for (std::size_t i = 0; i < value.size(); ++i) {
            if (value[i].is_object()) collect(value[i], fmt::format("{}[{}]", path, i), warnings);
        }
    }
    const auto asked = keys_.find(&value);
    if (asked == keys_.end()) return;
    for (const auto& member : value.items()) {
        const std::string field = path_to(path, member.key());
        if (asked->second.contains(lower_case(member.key()))) {
            collect(member.value(), field, warnings);
        } else if (count_of(warnings) < most_warnings) {
            warnings.push_back(problem(ProblemKind::UnknownField, field, likely_meant(member.key(), asked->second)));
        }
    }
}

std::optional<JsonReader> JsonReader::field(std::string_view key) const {
    if (!value_->is_object()) fail();
    if (asked_ != nullptr) asked_->note(*value_, key);
    for (const auto& member : value_->items()) {
        if (lower_case(member.key()) == key && !member.value().is_null())
            return JsonReader(member.value(), path_to(path_, key), asked_);
    }
    return std::nullopt;
}

JsonReader JsonReader::required(std::string_view key) const {
    const auto found = field(key);
    if (!found) reject(problem(ProblemKind::BadField, path_to(path_, key)));
    return *found;
}

std::vector<JsonReader> JsonReader::items(std::string_view key) const {
    std::vector<JsonReader> readers;
    if (const auto list = field(key)) {
        if (!list->value_->is_array()) list->fail();
        for (const Json& item : *list->value_)
            readers.emplace_back(item, fmt::format("{}[{}]", list->path_, readers.size()), asked_);
    }
    return readers;
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::members(std::string_view key) const {
    std::vector<std::pair<std::string, JsonReader>> readers;
    if (const auto object = field(key)) {
        if (!object->value_->is_object()) object->fail();
        for (const auto& member : object->value_->items()) {
            if (asked_ != nullptr) asked_->note(*object->value_, member.key());
            readers.emplace_back(member.key(),
                                 JsonReader(member.value(), path_to(object->path_, member.key()), asked_));
        }
    }
    return readers;
}

std::string JsonReader::text() const {
    if (value_->is_string()) return value_->get<std::string>();
    if (value_->is_number() || value_->is_boolean()) return value_->dump();
    if (!value_->is_array() || !std::ranges::all_of(*value_, [](const Json& line) { return line.is_string(); })) fail();
    return joined(value_->get<std::vector<std::string>>(), "\n");
}

void JsonReader::read_real(std::string_view key, double& into, double least, double most) const {
    if (const auto found = field(key)) into = value_or_reject(parse_real(found->path_, found->text(), least, most));
}

void JsonReader::read_flag(std::string_view key, bool& into) const {
    const auto found = field(key);
    if (found && !found->value_->is_boolean()) found->fail();
    if (found) into = found->value_->get<bool>();
}

Json lines_of(std::string_view text) {
    Json lines = Json::array();
    for (const std::string_view line : split(text, '\n')) lines.push_back(line);
    return lines;
}

std::string json_text(const Json& value) { return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace warpglass

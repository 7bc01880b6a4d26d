#include "core/scenario/json_reader.h"

#include <algorithm>

#include "core/support/bits.h"
#include "core/support/limits.h"

namespace warpglass {

namespace {

/// Rejects a text that is past a limit before any of it is built, which takes more than linear time.
class Census : public nlohmann::json_sax<Json> {
public:
    explicit Census(const std::string& file) : file_(file) {}

    bool start_object(std::size_t /*size*/) override {
        fields_.push_back(0);
        return check(Limit::Nesting, count_of(fields_), limits::nesting);
    }
    bool end_object() override {
        fields_.pop_back();
        return true;
    }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_array() override { return end_object(); }
    bool key(string_t& /*name*/) override {
        return check(Limit::Fields, ++fields_.back(), limits::kernels) &&
               check(Limit::Fields, ++all_fields_, limits::json_fields);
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
    bool check(Limit limit, int amount, int most) const {
        if (amount > most) reject(past_limit(limit, amount, most).at({file_}));
        return true;
    }

    const std::string& file_;
    std::vector<int> fields_;  ///< Of each object or list that is open.
    int all_fields_ = 0;
};

}  // namespace

Json parse_json(std::string_view text, const std::string& file) {
    try {
        Census census(file);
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

std::optional<JsonReader> JsonReader::field(std::string_view key) const {
    if (!value_->is_object()) fail();
    for (const auto& member : value_->items()) {
        if (lower_case(member.key()) == key && !member.value().is_null())
            return JsonReader(member.value(), path_to(key));
    }
    return std::nullopt;
}

JsonReader JsonReader::required(std::string_view key) const {
    const auto found = field(key);
    if (!found) reject(problem(ProblemKind::BadField, path_to(key)));
    return *found;
}

std::vector<JsonReader> JsonReader::items(std::string_view key) const {
    std::vector<JsonReader> readers;
    if (const auto list = field(key)) {
        if (!list->value_->is_array()) list->fail();
        for (const Json& item : *list->value_)
            readers.emplace_back(item, fmt::format("{}[{}]", list->path_, readers.size()));
    }
    return readers;
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::members(std::string_view key) const {
    std::vector<std::pair<std::string, JsonReader>> readers;
    if (const auto object = field(key)) {
        if (!object->value_->is_object()) object->fail();
        for (const auto& member : object->value_->items()) {
            readers.emplace_back(member.key(), JsonReader(member.value(), object->path_to(member.key())));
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

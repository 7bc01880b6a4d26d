#include "core/scenario/json_reader.h"

#include <algorithm>

#include "core/support/limits.h"

namespace warpglass {

Json parse_json(std::string_view text, const std::string& file) {
    const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
        if (depth > limits::nesting) reject(past_limit(Limit::Nesting, depth, limits::nesting).at({file}));
        return true;
    };
    try {
        return Json::parse(text, limit_depth, true, true);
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

#include "core/scenario/buffers_json.h"

#include <fmt/ranges.h>

#include <charconv>
#include <limits>

namespace warpglass {
namespace {

constexpr int hexadecimal = 16;

std::shared_ptr<const Bytes> read_data(const JsonReader& json) {
    const std::string digits = json.text();
    if (digits.size() % 2 != 0) json.fail();
    auto bytes = std::make_shared<Bytes>(digits.size() / 2);
    for (std::size_t i = 0; i < bytes->size(); ++i) {
        const char* pair = &digits[2 * i];
        const std::from_chars_result read = std::from_chars(pair, pair + 2, (*bytes)[i], hexadecimal);
        if (read.ptr != pair + 2) json.fail();
    }
    return bytes;
}

SharedBuffer read_buffer(const JsonReader& json) {
    if (!json.is_object()) return {json.text()};
    SharedBuffer buffer{json.required("spec").text()};
    if (const auto address = json.field("address")) {
        constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max() / 2;
        buffer.address = value_or_reject(parse_integer(address->path(), address->text(), 1, highest));
    }
    if (const auto data = json.field("data")) buffer.data = read_data(*data);
    return buffer;
}

Json buffer_json(const SharedBuffer& buffer) {
    if (!buffer.address && !buffer.data) return buffer.spec;
    Json json{{"spec", buffer.spec}};
    if (buffer.address) json["address"] = *buffer.address;
    if (buffer.data) json["data"] = fmt::format("{:02x}", fmt::join(*buffer.data, ""));
    return json;
}

}  // namespace

Json buffers_json(const std::map<std::string, SharedBuffer>& buffers) {
    Json json = Json::object();
    for (const auto& [name, buffer] : buffers) json[name] = buffer_json(buffer);
    return json;
}

std::map<std::string, SharedBuffer> read_buffers(const JsonReader& scenario) {
    std::map<std::string, SharedBuffer> buffers;
    for (const auto& [name, json] : scenario.members("buffers")) buffers[name] = read_buffer(json);
    return buffers;
}

}  // namespace warpglass

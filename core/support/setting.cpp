#include "core/support/setting.h"

#include "core/support/text.h"

namespace warpglass {

double Setting::value() const {
    return std::visit([](const auto* figure) { return static_cast<double>(*figure); }, target);
}

void Setting::assign(std::string_view text) const {
    if (!is_whole()) {
        *std::get<double*>(target) = value_or_reject(parse_real(key, text, least, most));
        return;
    }
    const auto size = parse_size(key, text);  // so that 24K will do
    const std::string plain = size ? std::to_string(*size) : std::string(text);
    const auto whole = parse_integer(key, plain, static_cast<std::int64_t>(least), static_cast<std::int64_t>(most));
    *std::get<int*>(target) = static_cast<int>(value_or_reject(whole));
}

const Setting& setting_named(const std::vector<Setting>& settings, std::string_view key) {
    std::vector<std::string> keys;
    for (const Setting& setting : settings) {
        if (setting.key == key) return setting;
        keys.push_back(setting.key);
    }
    reject(problem(ProblemKind::UnknownSetting, key, nearest(key, keys)));
}

}  // namespace warpglass

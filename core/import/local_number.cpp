#include "core/import/local_number.h"

#include <string>

#include "core/support/text.h"

namespace warpglass {

std::optional<double> local_number(std::string_view text) {
    std::string digits(trimmed(text));
    for (const std::string_view gap : {" ", "'", "\u00A0", "\u202F", "\u2019"}) digits = replaced(digits, gap, "");
    if (digits.empty() || digits.find_first_not_of("0123456789.,") != std::string::npos) return std::nullopt;

    const std::size_t last = digits.find_last_of(".,");
    std::string fraction;
    if (last != std::string::npos && digits.size() - last - 1 != 3) {
        fraction = digits.substr(last + 1);
        digits.resize(last);
    }
    std::erase_if(digits, [](char letter) { return letter == '.' || letter == ','; });
    return to_real(fmt::format("{}.{}0", digits, fraction));
}

}  // namespace warpglass

#include "core/simulation/argument_guess.h"

#include <algorithm>

#include "core/scenario/value_spec.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Field;
using ptx::Type;

/// A word of one or two letters must be the whole name; a longer one may be any part of it.
bool is_like(const std::string& name, std::initializer_list<std::string_view> words) {
    const std::string plain = folded(name);
    return std::ranges::any_of(
        words, [&](std::string_view word) { return word.size() <= 2 ? plain == word : contains(plain, word); });
}

/// A value for an integer that is not a size, by its name; empty for one that is.
std::string small_setting(const std::string& name) {
    if (is_like(name, {"offset", "start", "begin", "pad", "index", "idx", "first", "low"})) return "0";
    if (is_like(name, {"stride", "dilation", "radius", "seed", "r"}) && !is_like(name, {"rowstride"})) return "1";
    if (is_like(name, {"mask", "filter", "kernel", "ksize", "window", "channel"})) return "3";
    if (is_like(name, {"iter", "step", "repeat", "round", "loop", "pass", "batch", "head", "val", "factor", "shift"}))
        return "4";
    if (is_like(name, {"thresh", "limit", "target", "key", "pivot"})) return "50";
    return {};
}

class Writer {
public:
    Writer(const Launch& launch, const std::vector<SignatureParameter>& signature, const Guess& guess)
        : is_flat_(launch.block.dimensions() == 1), guess_(guess) {
        sizes_ = static_cast<int>(std::ranges::count_if(signature, [](const SignatureParameter& parameter) {
            return !parameter.is_struct && !parameter.field.is_pointer && is_integer(parameter.field.type) &&
                   small_setting(parameter.name).empty();
        }));
    }

    std::string argument(const SignatureParameter& parameter, std::int64_t growth) const {
        if (!parameter.is_struct) return value(parameter.name, parameter.field, growth);
        std::vector<std::string> members;
        int end = 0;
        for (const auto& [offset, field] : parameter.members) {
            if (offset < end) continue;
            for (; offset - end >= 4 && end % 4 == 0; end += 4) members.emplace_back("i32:0");
            for (; end < offset; ++end) members.emplace_back("u8:0");
            const std::string text = value("", field, growth);
            if (field.is_pointer) {
                members.push_back(text);
                end += 8;
            } else {
                members.push_back(fmt::format("{}:{}", element_type_name(field.type), text));
                end += ptx::size_of(field.type);
            }
        }
        return fmt::format("{{{}}}", joined(members, "; "));
    }

    std::string random_fill(Type type) const {
        if (is_float(type)) return fmt::format("random(-{0},{0})", guess_.is_signed ? guess_.largest_int + 1 : 1);
        if (ptx::size_of(type) == 1)
            return fmt::format("random(0,{})", guess_.largest_int < 99 ? guess_.largest_int : 255);
        return fmt::format("random({},{})", guess_.is_signed ? -guess_.largest_int : 0, guess_.largest_int);
    }

private:
    std::string buffer(const std::string& name, const Field& field, std::int64_t growth) const {
        std::string length = "threads";
        if (growth > 1) length += fmt::format("*{}", growth);
        if (guess_.halo > 0) length += fmt::format("+{}", 2 * guess_.halo);
        std::string text = fmt::format("{}[{}]", element_type_name(field.type), length);
        if (guess_.halo > 0) text += fmt::format("+{}", guess_.halo);
        const bool starts_empty = (field.is_written && !field.is_read) ||
                                  is_like(name, {"lock", "mutex", "hist", "bins", "counter", "result", "out"});
        if (!starts_empty) text += ':' + random_fill(field.type);
        return text;
    }

    std::string value(const std::string& name, const Field& field, std::int64_t growth) const {
        if (field.is_pointer) return buffer(name, field, growth);
        if (is_float(field.type)) return "0.5";
        if (ptx::size_of(field.type) == 1) return "1";
        if (std::string setting = small_setting(name); !setting.empty()) return setting;
        if (guess_.size > 0) return std::to_string(guess_.size);
        if (is_flat_) return sizes_ == 1 ? "n" : "128";
        return is_like(name, {"height", "row", "h", "ny"}) ? "height" : "width";
    }

    bool is_flat_;
    const Guess& guess_;
    int sizes_;
};

}  // namespace

void write_arguments(Launch& launch, const ptx::Kernel& kernel, const std::vector<SignatureParameter>& signature,
                     const Guess& guess) {
    const Writer writer(launch, signature, guess);
    launch.arguments.clear();
    for (std::size_t i = 0; i < signature.size(); ++i)
        launch.arguments.push_back(writer.argument(signature[i], guess.growth[i]));

    // The host would have filled these with cudaMemcpyToSymbol.
    const std::vector<Type> types = ptx::usage_of(kernel).symbol_types;
    for (std::size_t i = 0; i < kernel.symbols.size(); ++i) {
        const ptx::Symbol& symbol = kernel.symbols[i];
        if (symbol.space != ptx::Space::Const || !symbol.initial.empty()) continue;
        const Type type = types[i] == Type::None ? Type::F32 : types[i];
        const std::int64_t count = symbol.bytes / ptx::size_of(type);
        const std::string fill = count == 1 && !is_float(type) ? "4" : writer.random_fill(type);
        launch.symbols[symbol.name] = fmt::format("{}[{}]:{}", element_type_name(type), count, fill);
    }
}

}  // namespace warpglass

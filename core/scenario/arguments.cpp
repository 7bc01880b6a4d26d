#include "core/scenario/arguments.h"

#include <algorithm>
#include <cstring>

#include "core/ptx/usage.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Parameter;
using ptx::Type;

constexpr std::uint64_t buffer_alignment = 256;

class Planner {
public:
    Planner(const ptx::Kernel& kernel, const Names& names, std::uint64_t& next_address)
        : kernel_(kernel), usage_(ptx::usage_of(kernel)), names_(names), next_address_(next_address) {
        planned_.parameters.resize(kernel.parameter_bytes);
    }

    Arguments plan(const Launch& launch) {
        if (launch.arguments.size() != kernel_.parameters.size()) {
            reject(problem(ProblemKind::ArgumentCount, kernel_.name, kernel_.parameters.size(), launch.arguments.size())
                       .at({launch.program->text().name}));
        }
        for (const Parameter& parameter : kernel_.parameters) {
            text_ = launch.arguments[index_];
            if (parameter.is_struct) {
                plan_struct(parameter);
            } else {
                plan_plain(parameter);
            }
            ++index_;
        }
        for (const auto& [name, fill] : launch.symbols) plan_symbol(name, fill);
        return std::move(planned_);
    }

private:
    [[noreturn]] void fail() const { reject(problem(ProblemKind::BadArgument, index_, text_)); }
    [[noreturn]] void mismatch(std::string_view wanted) const {
        reject(problem(ProblemKind::ArgumentMismatch, index_, text_, wanted));
    }

    void store(int offset, std::uint64_t bits, int size) { std::memcpy(&planned_.parameters[offset], &bits, size); }

    std::uint64_t place_buffer(std::string_view text) {
        const auto spec = parse_buffer(text, names_);
        if (!spec) fail();
        const std::uint64_t bytes = static_cast<std::uint64_t>(spec->count) * ptx::size_of(spec->type);
        const std::uint64_t total = next_address_ - first_buffer_address + bytes;
        if (total > limits::buffer_bytes) reject(past_limit(Limit::BufferBytes, total, limits::buffer_bytes));
        planned_.buffers.push_back({index_, next_address_, *spec});
        next_address_ += round_up(std::max<std::uint64_t>(bytes, 1), buffer_alignment);
        return planned_.buffers.back().address + spec->start * ptx::size_of(spec->type);
    }

    /// A value may carry its type, as in `f32:2`.
    static std::pair<std::optional<Type>, std::string_view> split_type(std::string_view text) {
        const std::size_t colon = text.find(':');
        const auto type = colon == std::string_view::npos ? std::nullopt : element_type_named(text.substr(0, colon));
        return {type, type ? text.substr(colon + 1) : text};
    }

    void plan_plain(const Parameter& parameter) {
        const auto used = usage_.fields.find(parameter.offset);
        const ptx::Field field = used == usage_.fields.end() ? ptx::Field{} : used->second;
        const bool is_untyped = parameter.type <= Type::B64 && !field.is_pointer && parameter.bytes >= 4;
        Type type = is_untyped && is_float(field.type) ? field.type : parameter.type;
        if (ptx::size_of(type) != parameter.bytes) type = parameter.type;
        const std::string wanted = element_type_name(type <= Type::U64 ? type_as_signed(type) : type);

        if (text_.find('[') != std::string::npos) {
            if (parameter.bytes != 8 || is_float(type)) mismatch(wanted);
            store(parameter.offset, place_buffer(text_), 8);
            return;
        }
        const auto [given, number] = split_type(text_);
        if (given && ptx::size_of(*given) != parameter.bytes) mismatch(wanted);
        auto bits = scalar_bits(number, given.value_or(type), names_);
        // A float that the kernel only copies leaves no trace of its type.
        if (!bits && is_untyped && number.find('.') != std::string_view::npos) {
            bits = scalar_bits(number, parameter.bytes == 8 ? Type::F64 : Type::F32, names_);
        }
        if (!bits && to_real(number)) mismatch(wanted);
        if (!bits) fail();
        if (field.is_pointer && *bits != 0 && *bits < first_buffer_address) mismatch("f32[N]");
        store(parameter.offset, *bits, parameter.bytes);
    }

    static Type type_as_signed(Type type) {
        for (const Type candidate : {Type::S8, Type::S16, Type::S32}) {
            if (ptx::size_of(candidate) == ptx::size_of(type)) return candidate;
        }
        return Type::S64;
    }

    /// `{f32[64]:ones; i32:8}`: fields in order, each at its natural alignment. The rest is zero.
    void plan_struct(const Parameter& parameter) {
        const std::string_view text = trimmed(text_);
        if (!text.starts_with('{') || !text.ends_with('}')) mismatch("{i32:1; f32:2; f32[N]}");
        int offset = 0;
        for (const std::string_view field : split(text.substr(1, text.size() - 2), ';')) {
            if (trimmed(field).empty()) continue;
            const bool is_buffer = field.find('[') != std::string_view::npos;
            const auto [given, number] = split_type(field);
            const Type plain = number.find('.') == std::string_view::npos ? Type::S32 : Type::F32;
            const Type type = is_buffer ? Type::U64 : given.value_or(plain);
            const auto bits = is_buffer ? place_buffer(field) : scalar_bits(number, type, names_);
            const int size = ptx::size_of(type);
            offset = round_up(offset, size) + size;
            if (!bits) fail();
            if (offset > parameter.bytes) mismatch(fmt::format("{} B", parameter.bytes));
            store(parameter.offset + offset - size, *bits, size);
        }
    }

    void plan_symbol(const std::string& name, const std::string& fill) {
        const auto spec = parse_buffer(fill, names_);
        if (!spec || spec->start != 0) reject(problem(ProblemKind::BadArgument, name, fill));
        // An optimizer may have dropped the variable, and then there is nothing to fill.
        const auto symbol = std::ranges::find(kernel_.symbols, name, &ptx::Symbol::name);
        if (symbol == kernel_.symbols.end()) return;
        if (spec->count * ptx::size_of(spec->type) > symbol->bytes) {
            reject(problem(ProblemKind::ArgumentMismatch, name, fill, fmt::format("{} B", symbol->bytes)));
        }
        planned_.symbols.push_back({static_cast<int>(symbol - kernel_.symbols.begin()), *spec});
    }

    const ptx::Kernel& kernel_;
    ptx::Usage usage_;
    const Names& names_;
    std::uint64_t& next_address_;
    Arguments planned_;
    int index_ = 0;
    std::string text_;
};

}  // namespace

Arguments plan_arguments(const Launch& launch, const ptx::Kernel& kernel, const Names& names,
                         std::uint64_t& next_address) {
    return Planner(kernel, names, next_address).plan(launch);
}

}  // namespace warpglass

#include "core/scenario/arguments.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/ptx/usage.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Parameter;
using ptx::Type;

constexpr int pointer_bytes = 8;

bool names_buffer(std::string_view text) { return contains(text, "[") || BufferPlanner::is_reference(text); }

struct TypedText {
    std::optional<Type> type;
    std::string_view number;
};

/// A value may carry its type, as in `f32:2`.
TypedText split_type(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return {std::nullopt, text};
    const std::optional<Type> type = element_type_named(text.substr(0, colon));
    return {type, type ? text.substr(colon + 1) : text};
}

/// How a parameter's type is named in a message. PTX doesn't say whether an integer is signed.
std::string wanted_name(Type type) {
    return element_type_name(is_float(type) ? type : ptx::type_with(ptx::TypeKind::Signed, ptx::size_of(type)));
}

class Planner {
public:
    Planner(const ptx::Kernel& kernel, const Names& names, BufferPlanner& buffers)
        : kernel_(kernel), usage_(ptx::usage_of(kernel)), names_(names), buffers_(buffers) {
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

    PlannedBuffer own_buffer(std::string_view text) {
        std::optional<PlannedBuffer> buffer = buffers_.parse(text, names_);
        if (!buffer) fail();
        buffer->salt = planned_.buffers.size();
        buffers_.place(*buffer);
        return *buffer;
    }

    /// Returns the pointer to it.
    std::uint64_t add_buffer(std::string_view text) {
        PlannedBuffer buffer =
            BufferPlanner::is_reference(text) ? buffers_.referred_to(text, names_) : own_buffer(text);
        buffer.parameter = index_;
        planned_.buffers.push_back(buffer);
        return buffer.pointer();
    }

    void plan_plain(const Parameter& parameter) {
        const auto used = usage_.fields.find(parameter.offset);
        const ptx::Field field = used == usage_.fields.end() ? ptx::Field{} : used->second;
        const bool is_untyped = ptx::is_untyped(parameter.type) && !field.is_pointer && parameter.bytes >= 4;
        const bool is_used_as_float = is_untyped && is_float(field.type) && ptx::size_of(field.type) == parameter.bytes;
        const Type type = is_used_as_float ? field.type : parameter.type;

        if (names_buffer(text_)) {
            if (parameter.bytes != pointer_bytes || is_float(type)) mismatch(wanted_name(type));
            store(parameter.offset, add_buffer(text_), pointer_bytes);
            return;
        }
        const std::uint64_t bits = plain_bits(type, is_untyped);
        if (field.is_pointer && bits != 0 && bits < AddressSpace::first_address) mismatch("f32[N]");
        store(parameter.offset, bits, parameter.bytes);
    }

    std::uint64_t plain_bits(Type type, bool is_untyped) const {
        const auto [given, number] = split_type(text_);
        if (given && ptx::size_of(*given) != ptx::size_of(type)) mismatch(wanted_name(type));
        auto bits = scalar_bits(number, given.value_or(type), names_);
        // A float that the kernel only copies leaves no trace of its type.
        if (!bits && is_untyped && (contains(number, ".") || contains(number, "/"))) {
            bits = scalar_bits(number, ptx::type_with(ptx::TypeKind::Float, ptx::size_of(type)), names_);
        }
        if (!bits && to_real(number)) mismatch(wanted_name(type));
        if (!bits) fail();
        return *bits;
    }

    struct Member {
        std::uint64_t bits = 0;
        int size = 0;
    };

    Member member_of(std::string_view text) {
        if (names_buffer(text)) return {add_buffer(text), pointer_bytes};
        const auto [given, number] = split_type(text);
        const Type type = given.value_or(contains(number, ".") ? Type::F32 : Type::S32);
        const std::optional<std::uint64_t> bits = scalar_bits(number, type, names_);
        if (!bits) fail();
        return {*bits, ptx::size_of(type)};
    }

    /// `{f32[64]:ones; i32:8}`: fields in order, each at its natural alignment. The rest is zero.
    void plan_struct(const Parameter& parameter) {
        const std::string_view text = trimmed(text_);
        if (!text.starts_with('{') || !text.ends_with('}')) mismatch("{i32:1; f32:2; f32[N]}");
        int end = 0;
        for (const std::string_view field : split(text.substr(1, text.size() - 2), ';')) {
            if (trimmed(field).empty()) continue;
            const Member member = member_of(field);
            const int offset = round_up(end, member.size);
            end = offset + member.size;
            if (end > parameter.bytes) mismatch(fmt::format("{} B", parameter.bytes));
            store(parameter.offset + offset, member.bits, member.size);
        }
    }

    void plan_symbol(const std::string& name, const std::string& fill) {
        std::optional<PlannedBuffer> contents =
            BufferPlanner::is_reference(fill) ? buffers_.referred_to(fill, names_) : buffers_.parse(fill, names_);
        if (!contents || contents->spec.start != 0) reject(problem(ProblemKind::BadArgument, name, fill));
        // An optimizer may have dropped the variable, and then there is nothing to fill.
        const auto symbol = std::ranges::find(kernel_.symbols, name, &ptx::Symbol::name);
        if (symbol == kernel_.symbols.end()) return;
        if (std::cmp_greater(contents->size(), symbol->bytes)) {
            reject(problem(ProblemKind::ArgumentMismatch, name, fill, fmt::format("{} B", symbol->bytes)));
        }
        if (!contents->is_shared()) contents->salt = symbol->bytes;
        planned_.symbols.push_back({static_cast<int>(symbol - kernel_.symbols.begin()), *contents});
    }

    const ptx::Kernel& kernel_;
    ptx::Usage usage_;
    const Names& names_;
    BufferPlanner& buffers_;
    Arguments planned_;
    int index_ = 0;
    std::string text_;
};

}  // namespace

Arguments plan_arguments(const Launch& launch, const ptx::Kernel& kernel, const Names& names, BufferPlanner& buffers) {
    return Planner(kernel, names, buffers).plan(launch);
}

}  // namespace warpglass

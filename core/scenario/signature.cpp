#include "core/scenario/signature.h"

#include <algorithm>
#include <array>

#include "core/scenario/source_scan.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Type;

std::vector<DeclaredParameter> declared_parameters(const Program& program, const ptx::Kernel& kernel) {
    for (const SourceFile& source : program.text().sources) {
        for (DeclaredKernel& declared : kernels_declared_in(source.text)) {
            // A mangled name holds each of its parts behind that part's length.
            const bool is_meant = kernel.name == declared.name ||
                                  contains(kernel.name, std::to_string(declared.name.size()) + declared.name);
            if (is_meant && declared.parameters.size() == kernel.parameters.size())
                return std::move(declared.parameters);
        }
    }
    return {};
}

Type type_in(const std::string& declared) {
    constexpr auto words = std::to_array<std::pair<std::string_view, Type>>({
        {"float", Type::F32},
        {"double", Type::F64},
        {"char", Type::U8},
        {"int8", Type::U8},
        {"bool", Type::U8},
        {"short", Type::S16},
        {"int16", Type::S16},
        {"long", Type::S64},
        {"int64", Type::S64},
        {"size_t", Type::U64},
        {"unsigned", Type::U32},
        {"uint", Type::U32},
        {"int", Type::S32},
    });
    const std::string spaced = ' ' + replaced(replaced(declared, "::", " "), "uchar", "char");
    for (const auto& [word, type] : words) {
        const bool is_sized = word.back() == '8' || word.back() == '6' || word.back() == '4';
        if (contains(spaced, is_sized ? std::string(word) : ' ' + std::string(word))) return type;
    }
    return Type::None;
}

}  // namespace

std::vector<SignatureParameter> signature_of(const Program& program, const ptx::Kernel& kernel) {
    // Optimized code shows more, since its pointers don't pass through memory.
    const auto optimized = program.kernel(kernel.name, Build::Optimized);
    const ptx::Usage usage = ptx::usage_of(optimized ? **optimized : kernel);
    const std::vector<DeclaredParameter> declared = declared_parameters(program, kernel);

    std::vector<SignatureParameter> signature;
    for (const ptx::Parameter& parameter : kernel.parameters) {
        SignatureParameter described{.is_struct = parameter.is_struct};
        for (auto used = usage.fields.lower_bound(parameter.offset);
             used != usage.fields.lower_bound(parameter.offset + parameter.bytes); ++used) {
            described.members.emplace_back(used->first - parameter.offset, used->second);
        }
        ptx::Field& field = described.field;
        field = described.members.empty() ? ptx::Field{parameter.type} : described.members.front().second;
        field.is_pointer |= parameter.is_declared_pointer;
        const bool is_accessed = field.is_read || field.is_written;
        if (!declared.empty()) {
            described.name = declared[signature.size()].name;
            described.declared_type = declared[signature.size()].type;
            const Type named = type_in(described.declared_type);
            const bool has_star = contains(described.declared_type, "*");
            field.is_pointer = parameter.bytes == 8 && (has_star || (field.is_pointer && named == Type::None));
            if (named != Type::None && (field.is_pointer || ptx::size_of(named) == parameter.bytes)) field.type = named;
            if (field.is_pointer && !is_accessed && named == Type::None) field.type = Type::F32;
        } else if (field.is_pointer && !is_accessed) {
            field.type = Type::F32;
        }
        signature.push_back(std::move(described));
    }
    return signature;
}

}  // namespace warpglass

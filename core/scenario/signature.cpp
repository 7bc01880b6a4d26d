#include "core/scenario/signature.h"

namespace warpglass {
namespace {

using ptx::Type;

SignatureParameter as_used(const ptx::Parameter& parameter, const ptx::Usage& usage) {
    SignatureParameter described{.field = {parameter.type}, .is_struct = parameter.is_struct};
    const auto end = usage.fields.lower_bound(parameter.offset + parameter.bytes);
    for (auto used = usage.fields.lower_bound(parameter.offset); used != end; ++used)
        described.members.emplace_back(used->first - parameter.offset, used->second);
    if (!described.members.empty()) described.field = described.members.front().second;
    ptx::Field& field = described.field;
    field.is_pointer |= parameter.is_declared_pointer;
    if (field.is_pointer && !field.is_read && !field.is_written) field.type = Type::F32;
    return described;
}

void apply(const DeclaredParameter& declared, int bytes, SignatureParameter& described) {
    described.name = declared.name;
    described.declared_type = declared.type;
    ptx::Field& field = described.field;
    const bool is_number = declared.number != Type::None;
    field.is_pointer = bytes == 8 && (declared.is_pointer || (field.is_pointer && !is_number));
    if (is_number && (field.is_pointer || ptx::size_of(declared.number) == bytes)) {
        field.type = declared.number;
    } else if (field.is_pointer && !field.is_read && !field.is_written) {
        field.type = Type::F32;
    }
}

}  // namespace

std::vector<SignatureParameter> signature_of(const Program& program, const ptx::Kernel& kernel) {
    // Optimized code shows more, since its pointers don't pass through memory.
    const auto optimized = program.kernel(kernel.name, Build::Optimized);
    const ptx::Usage usage = ptx::usage_of(optimized ? **optimized : kernel);
    const DeclaredKernel* declared = program.declared(kernel.name);
    const bool is_declared = declared != nullptr && declared->parameters.size() == kernel.parameters.size();

    std::vector<SignatureParameter> signature;
    for (const ptx::Parameter& parameter : kernel.parameters) {
        SignatureParameter described = as_used(parameter, usage);
        if (is_declared) apply(declared->parameters[signature.size()], parameter.bytes, described);
        signature.push_back(std::move(described));
    }
    return signature;
}

}  // namespace warpglass

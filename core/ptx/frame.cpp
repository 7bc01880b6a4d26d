#include "core/ptx/frame.h"

#include <algorithm>

#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

constexpr Spellings<Special> special_names{{
    "%tid.x",           "%tid.y",       "%tid.z",       "%ntid.x",      "%ntid.y",         "%ntid.z",
    "%ctaid.x",         "%ctaid.y",     "%ctaid.z",     "%nctaid.x",    "%nctaid.y",       "%nctaid.z",
    "%laneid",          "%warpid",      "%nwarpid",     "%smid",        "%nsmid",          "%gridid",
    "%clock",           "%clock_hi",    "%clock64",     "%globaltimer", "%globaltimer_lo", "%globaltimer_hi",
    "%lanemask_eq",     "%lanemask_le", "%lanemask_lt", "%lanemask_ge", "%lanemask_gt",    "%dynamic_smem_size",
    "%total_smem_size",
}};

bool is_unsupported_special(std::string_view name) {
    const auto prefixes = {"%envreg", "%pm", "%cluster", "%ncluster", "%is_explicit", "%aggr_smem"};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

const Variable* declared_in(const Scope& scope, std::string_view name) {
    if (const auto plain = scope.variables.find(name); plain != scope.variables.end()) return &plain->second;
    // %r12 may be member 12 of %r<N>, or member 2 of %r1<N>.
    for (std::size_t digits = name.find_last_not_of("0123456789") + 1; digits < name.size(); ++digits) {
        const auto family = scope.variables.find(std::string(name.substr(0, digits)) + "<");
        const auto member = to_integer(name.substr(digits));
        if (family != scope.variables.end() && member && *member < family->second.family) return &family->second;
    }
    return nullptr;
}

}  // namespace

Frame::Frame(const Module& module, const Function& function, Kernel& kernel, Layout& layout)
    : module_(module), function_(function), kernel_(kernel), layout_(layout), first_pc_(kernel.length()) {
    // Placed now, so that they lie under the frames of whatever this function calls.
    for (const Scope& scope : function.scopes) {
        for (const auto& [name, variable] : scope.variables) {
            if (variable.space == Space::Local || variable.space == Space::Param) {
                locals_[&variable] = layout.push_local(variable);
            }
        }
    }
}

const Variable* Frame::declaration(std::string_view name, int scope) const {
    for (; scope >= 0; scope = function_.scopes[scope].parent) {
        if (const Variable* variable = declared_in(function_.scopes[scope], name)) return variable;
    }
    return nullptr;
}

Operand Frame::new_register(std::string name, Type type) {
    if (count_of(kernel_.registers) == limits::registers) {
        reject(
            past_limit(Limit::Registers, limits::registers + 1, limits::registers).at({module_.file, function_.line}));
    }
    kernel_.registers.push_back({std::move(name), type, first_pc_});
    return {.bank = size_of(type) == 8 ? Bank::Wide : Bank::Narrow, .reg = count_of(kernel_.registers) - 1};
}

Meaning Frame::resolve(const std::string& name, const Statement& statement) {
    const Variable* variable = declaration(name, statement.scope);
    if (variable == nullptr) {
        if (const auto formal = bound_.find(name); formal != bound_.end()) return formal->second;
        if (const auto special = spelled(special_names, name)) return *special;
        // Debug builds of cooperative groups read these without using them.
        if (name.starts_with("%reserved_smem")) return layout_.constant(0);
        if (name == "WARP_SZ") return layout_.constant(warp_size);
        if (const auto function = module_.functions.find(name); function != module_.functions.end()) {
            return layout_.constant(layout_.address_of(function->second));
        }
        if (is_unsupported_special(name)) reject(problem(ProblemKind::UnsupportedInstruction, name));
        const auto outer = module_.variables.find(name);
        if (outer == module_.variables.end()) fail_undeclared(name, statement);
        variable = &outer->second;
    }
    if (const auto local = locals_.find(variable); local != locals_.end()) return local->second;
    if (variable->space != Space::Register) return layout_.address_of(*variable);

    if (variable->type == Type::None || variable->bytes != size_of(variable->type)) {
        reject(problem(ProblemKind::UnsupportedInstruction, statement.opcode));
    }
    const auto [entry, is_new] = registers_.try_emplace({variable, name});
    if (is_new) entry->second = new_register(name, variable->type);
    return entry->second;
}

int Frame::label(const std::string& name, const Statement& statement) const {
    for (int scope = statement.scope; scope >= 0; scope = function_.scopes[scope].parent) {
        const auto& labels = function_.scopes[scope].labels;
        if (const auto found = labels.find(name); found != labels.end()) return found->second;
    }
    fail_undeclared(name, statement);
}

const std::vector<std::string>& Frame::branch_table(const std::string& name, const Statement& statement) const {
    for (const Scope& scope : function_.scopes) {
        if (const auto found = scope.branch_tables.find(name); found != scope.branch_tables.end()) return found->second;
    }
    fail_undeclared(name, statement);
}

void Frame::fail_undeclared(const std::string& name, const Statement& statement) const {
    reject(problem(ProblemKind::PtxUndeclared, name).at({module_.file, statement.line}));
}

}  // namespace warpglass::ptx

#include "core/ptx/frame.h"

#include <algorithm>

#include "core/ptx/expansion.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

constexpr auto special_names = spellings<Special>({
    {Special::TidX, "%tid.x"},
    {Special::TidY, "%tid.y"},
    {Special::TidZ, "%tid.z"},
    {Special::NtidX, "%ntid.x"},
    {Special::NtidY, "%ntid.y"},
    {Special::NtidZ, "%ntid.z"},
    {Special::CtaidX, "%ctaid.x"},
    {Special::CtaidY, "%ctaid.y"},
    {Special::CtaidZ, "%ctaid.z"},
    {Special::NctaidX, "%nctaid.x"},
    {Special::NctaidY, "%nctaid.y"},
    {Special::NctaidZ, "%nctaid.z"},
    {Special::LaneId, "%laneid"},
    {Special::WarpId, "%warpid"},
    {Special::NwarpId, "%nwarpid"},
    {Special::SmId, "%smid"},
    {Special::NsmId, "%nsmid"},
    {Special::GridId, "%gridid"},
    {Special::Clock, "%clock"},
    {Special::ClockHi, "%clock_hi"},
    {Special::Clock64, "%clock64"},
    {Special::GlobalTimer, "%globaltimer"},
    {Special::GlobalTimerLo, "%globaltimer_lo"},
    {Special::GlobalTimerHi, "%globaltimer_hi"},
    {Special::LaneMaskEq, "%lanemask_eq"},
    {Special::LaneMaskLe, "%lanemask_le"},
    {Special::LaneMaskLt, "%lanemask_lt"},
    {Special::LaneMaskGe, "%lanemask_ge"},
    {Special::LaneMaskGt, "%lanemask_gt"},
    {Special::DynamicSmemSize, "%dynamic_smem_size"},
    {Special::TotalSmemSize, "%total_smem_size"},
});

constexpr std::string_view axes = "xyzw";
constexpr std::string_view colours = "rgba";  // other names for the same parts

bool is_unsupported_special(std::string_view name) {
    const auto prefixes = {"%envreg",    "%pm",  "%cluster", "%ncluster", "%is_explicit",
                           "%aggr_smem", "%tid", "%ntid",    "%ctaid",    "%nctaid"};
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

/// 1 for a plain register.
int parts_of(const Variable& variable) {
    if (variable.space != Space::Register || variable.type == Type::None || variable.is_array) return 1;
    return static_cast<int>(variable.bytes / size_of(variable.type));
}

/// A temporary's first letter gives its type.
Type type_of_temporary(std::string_view name) {
    switch (name[temporary_prefix.size()]) {
        case 'p': return Type::Pred;
        case 'h': return Type::B16;
        case 'l': return Type::B64;
        default: return Type::B32;
    }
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
            has_vectors_ |= parts_of(variable) > 1;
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

Operand Frame::register_named(const Variable& variable, const std::string& name) {
    const auto [entry, is_new] = registers_.try_emplace({&variable, name});
    if (is_new) entry->second = new_register(name, variable.type);
    return entry->second;
}

Operand Frame::temporary(const std::string& name) {
    const auto [entry, is_new] = temporaries_->try_emplace(name);
    if (is_new) {
        entry->second = new_register("temporary", type_of_temporary(name));
        kernel_.registers.back().first_pc = kernel_.length();
    }
    return entry->second;
}

std::optional<Operand> Frame::part_of_register(const std::string& name, const Statement& statement) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string::npos) return std::nullopt;
    const Variable* whole = declaration(name.substr(0, dot), statement.scope);
    if (whole == nullptr) return std::nullopt;
    const std::string part = name.substr(dot + 1);
    const std::size_t index = std::min(axes.find(part), colours.find(part));
    // The other suffixes are video instructions' ways to pick bytes.
    if (part.size() != 1 || parts_of(*whole) == 1)
        reject(problem(ProblemKind::UnsupportedInstruction, statement.opcode));
    if (index >= static_cast<std::size_t>(parts_of(*whole))) fail_undeclared(name, statement);
    return register_named(*whole, name.substr(0, dot + 1) + axes[index]);
}

std::optional<Meaning> Frame::meaning_without_variable(const std::string& name, const Statement& statement) {
    if (const auto formal = bound_.find(name); formal != bound_.end()) return formal->second;
    if (const auto special = spelled(special_names, name)) return *special;
    if (const auto part = part_of_register(name, statement)) return *part;
    // Debug builds of cooperative groups read these without using them. Code that does use them faults.
    constexpr std::uint64_t past_any_shared_memory = 1 << 24;
    if (name.starts_with("%reserved_smem")) return layout_.constant(past_any_shared_memory);
    if (name == "WARP_SZ") return layout_.constant(warp_size);
    if (const auto function = module_.functions.find(name); function != module_.functions.end()) {
        return layout_.constant(layout_.address_of(function->second));
    }
    if (is_unsupported_special(name)) reject(problem(ProblemKind::UnsupportedInstruction, name));
    return std::nullopt;
}

Meaning Frame::resolve(const std::string& name, const Statement& statement) {
    if (temporaries_ && name.starts_with(temporary_prefix)) return temporary(name);
    const Variable* variable = declaration(name, statement.scope);
    if (variable == nullptr) {
        if (const auto meaning = meaning_without_variable(name, statement)) return *meaning;
        const auto outer = module_.variables.find(name);
        if (outer == module_.variables.end()) fail_undeclared(name, statement);
        variable = &outer->second;
    }
    if (const auto local = locals_.find(variable); local != locals_.end()) return local->second;
    if (variable->type == Type::None) reject(problem(ProblemKind::UnsupportedInstruction, statement.opcode));
    if (variable->space != Space::Register) return layout_.address_of(*variable);
    if (variable->bytes != size_of(variable->type)) {
        reject(problem(ProblemKind::UnsupportedInstruction, statement.opcode));
    }
    return register_named(*variable, name);
}

Statement Frame::with_vectors_spelled_out(Statement statement) const {
    for (Term& term : statement.operands) {
        const Variable* variable = term.kind == TermKind::Name ? declaration(term.name, statement.scope) : nullptr;
        if (variable == nullptr || parts_of(*variable) == 1) continue;
        Term vector{.kind = TermKind::Vector};
        for (const char axis : axes.substr(0, parts_of(*variable)))
            vector.parts.push_back({.name = term.name + '.' + axis});
        term = std::move(vector);
    }
    return statement;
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

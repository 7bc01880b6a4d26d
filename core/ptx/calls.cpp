#include <algorithm>
#include <numeric>

#include "core/ptx/lowering.h"
#include "core/ptx/math_function.h"
#include "core/support/limits.h"

namespace warpglass::ptx {

std::optional<Lowering::Builtin> Lowering::builtin_named(std::string_view name) {
    if (const auto math = math_call_named(name)) {
        const Instruction instruction{.opcode = Opcode::Math,
                                      .type = math->type,
                                      .is_approximate = name.starts_with("__nv_fast_"),
                                      .variant = static_cast<std::uint8_t>(math->function)};
        return Builtin{instruction, std::vector(arity(math->function), math->type), math->type};
    }
    if (name == "vprintf") return Builtin{{.opcode = Opcode::Printf}, {Type::U64, Type::U64}, Type::S32};
    if (name == "malloc") return Builtin{{.opcode = Opcode::Malloc}, {Type::U64}, Type::U64};
    if (name == "free") return Builtin{{.opcode = Opcode::Free}, {Type::U64}};
    if (name == "__assertfail") return Builtin{{.opcode = Opcode::AssertFail}, {Type::U64}};
    return std::nullopt;
}

std::vector<Meaning> Lowering::meanings_of(const Term& list, Frame& frame, const Statement& statement) {
    std::vector<Meaning> meanings;
    for (const Term& part : list.parts) {
        meanings.push_back(part.kind == TermKind::Literal ? layout_.constant(part.literal.bits)
                                                          : frame.resolve(part.name, statement));
    }
    return meanings;
}

void Lowering::lower_call(Frame& frame, const Statement& statement, OperandReader& reader, Jumps& jumps) {
    auto term = statement.operands.begin();
    const auto take_list = [&] {
        const bool is_list = term != statement.operands.end() && term->kind == TermKind::List;
        return is_list ? meanings_of(*term++, frame, statement) : std::vector<Meaning>();
    };
    CallSite site;
    site.results = take_list();
    if (term == statement.operands.end()) reader.fail();
    const Term& callee = *term++;
    site.arguments = take_list();

    std::vector<int> to_end;
    if (Operand guard = reader.guard(); guard.exists()) {
        guard.negated = !guard.negated;
        to_end.push_back(emit({.opcode = Opcode::Branch, .guard = guard}, "bra"));
        aim(to_end.back(), kernel_.length());
    }
    const auto function = module_.functions.find(callee.name);
    if (function == module_.functions.end()) {
        call_through_pointer(frame, reader.source(callee, Type::U64), site, to_end);
    } else if (should_share(frame.function(), function->second, site, jumps)) {
        call_shared_copy(frame, function->second, site, jumps.shared[&function->second]);
    } else if (function->second.has_body && !function->second.is_kernel) {
        inline_call(function->second, site);
    } else if (const auto builtin = builtin_named(callee.name)) {
        call_builtin(frame, *builtin, site, callee.name);
    } else {
        reject(problem(ProblemKind::UnsupportedCall, without_library_prefix(callee.name)));
    }
    for (const int branch : to_end) aim(branch, kernel_.length());
}

bool Lowering::fits(const Function& function, const CallSite& site) {
    return function.parameters.size() == site.arguments.size() && function.results.size() == site.results.size();
}

void Lowering::call_through_pointer(Frame& frame, const Operand& pointer, const CallSite& site,
                                    std::vector<int>& to_end) {
    for (const auto& [name, function] : module_.functions) {
        if (!module_.addressed.contains(name) || !function.has_body || function.is_kernel) continue;
        if (!fits(function, site)) continue;
        const Operand differs = frame.new_register("differs", Type::Pred);
        emit({.opcode = Opcode::Setp,
              .type = Type::U64,
              .compare = Compare::Ne,
              .destination_count = 1,
              .source_count = 2,
              .destinations = {differs},
              .sources = {pointer, layout_.constant(layout_.address_of(function))}},
             "setp.ne.u64");
        const int skip = emit({.opcode = Opcode::Branch, .guard = differs}, "bra");
        inline_call(function, site);
        to_end.push_back(emit({.opcode = Opcode::Branch}, "bra"));
        aim(skip, kernel_.length());
    }
    emit({.opcode = Opcode::Trap}, "call");
}

void Lowering::inline_call(const Function& function, const CallSite& site) {
    if (!fits(function, site)) reject(problem(ProblemKind::PtxBadOperands, "call " + function.name));
    if (count_of(calls_) == limits::nesting) reject(past_limit(Limit::Nesting, calls_.size() + 1, limits::nesting));
    if (std::ranges::count(calls_, &function) >= recursion_depth_) {
        kernel_.recursion_depth = recursion_depth_;
        emit({.opcode = Opcode::TooDeep}, "call");
        return;
    }
    emit({.opcode = Opcode::Call}, "call");
    const std::int64_t top = layout_.frame_top();
    const std::pair where{line_, ptx_line_};
    Frame frame(module_, function, kernel_, layout_);
    for (std::size_t i = 0; i < site.results.size(); ++i) frame.bind(function.results[i], site.results[i]);
    for (std::size_t i = 0; i < site.arguments.size(); ++i) frame.bind(function.parameters[i], site.arguments[i]);
    calls_.push_back(&function);
    lower_body(frame);
    calls_.pop_back();
    std::tie(line_, ptx_line_) = where;
    layout_.pop_frame(top);
}

bool Lowering::should_share(const Function& caller, const Function& callee, const CallSite& site,
                            const Jumps& jumps) const {
    const auto depth = std::ranges::count(calls_, &callee);
    if (depth == 0 || depth >= recursion_depth_ || !fits(callee, site)) return false;
    const auto is_in_memory = [](const Meaning& place) { return std::holds_alternative<Address>(place); };
    if (!std::ranges::all_of(site.arguments, is_in_memory) || !std::ranges::all_of(site.results, is_in_memory))
        return false;
    const auto calls_it = [&](const Statement& statement) {
        return statement.opcode.starts_with("call") &&
               std::ranges::count(statement.operands, callee.name, &Term::name) > 0;
    };
    return jumps.shared.contains(&callee) || std::ranges::count_if(caller.body, calls_it) > 1;
}

void Lowering::call_shared_copy(Frame& frame, const Function& function, const CallSite& site, SharedCopy& copy) {
    const bool is_first = !copy.caller.exists();
    if (is_first) {
        for (const Variable& each : function.parameters) copy.places.arguments.emplace_back(layout_.push_local(each));
        for (const Variable& each : function.results) copy.places.results.emplace_back(layout_.push_local(each));
        copy.caller = frame.new_register("caller", Type::U32);
        copy.returns = count_of(kernel_.branch_tables);
        kernel_.branch_tables.emplace_back();
    }
    copy_variables(frame, function.parameters, site.arguments, copy.places.arguments);
    emit({.opcode = Opcode::Mov,
          .type = Type::U32,
          .destination_count = 1,
          .source_count = 1,
          .destinations = {copy.caller},
          .sources = {layout_.constant(kernel_.branch_tables[copy.returns].size())}},
         "mov.u32");
    if (is_first) {
        copy.entry = kernel_.length();
        inline_call(function, copy.places);
        Instruction back{.opcode = Opcode::BranchTable, .source_count = 1, .sources = {copy.caller}};
        back.target = copy.returns;
        emit(back, "ret");
    } else {
        aim(emit({.opcode = Opcode::Branch}, "bra"), copy.entry);
    }
    kernel_.branch_tables[copy.returns].push_back(kernel_.length());
    copy_variables(frame, function.results, copy.places.results, site.results);
}

void Lowering::copy_variables(Frame& frame, const std::vector<Variable>& variables, const std::vector<Meaning>& from,
                              const std::vector<Meaning>& to) {
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const auto unit = std::gcd(std::gcd(variables[i].bytes, variables[i].alignment), size_of(Type::U64));
        const Type type = type_with(TypeKind::Unsigned, static_cast<int>(unit));
        const Operand value = frame.new_register("argument", type);
        Address source = std::get<Address>(from[i]);
        Address target = std::get<Address>(to[i]);
        for (std::int64_t done = 0; done < variables[i].bytes; done += size_of(type)) {
            move_argument(Opcode::Load, source, value, type, variables[i].name);
            move_argument(Opcode::Store, target, value, type, variables[i].name);
            source.offset += size_of(type);
            target.offset += size_of(type);
        }
    }
}

void Lowering::move_argument(Opcode opcode, const Meaning& place, const Operand& value, Type type,
                             const std::string& name) {
    const auto* address = std::get_if<Address>(&place);
    if (address == nullptr) reject(problem(ProblemKind::PtxBadOperands, "call " + name));
    Instruction move{.opcode = opcode, .type = type, .space = address->space};
    move.sources[move.source_count++] = layout_.constant(*address);
    if (opcode == Opcode::Load) {
        move.destinations[move.destination_count++] = value;
        emit(move, "ld.param");
    } else {
        move.sources[move.source_count++] = value;
        emit(move, "st.param");
    }
}

void Lowering::call_builtin(Frame& frame, const Builtin& builtin, const CallSite& site, const std::string& name) {
    if (site.arguments.size() < builtin.parameters.size()) reject(problem(ProblemKind::PtxBadOperands, "call " + name));
    Instruction call = builtin.instruction;
    for (const Type type : builtin.parameters) {
        const Operand value = frame.new_register("argument", type);
        move_argument(Opcode::Load, site.arguments[call.source_count], value, type, name);
        call.sources[call.source_count++] = value;
    }
    const bool returns = builtin.result != Type::None;
    if (returns) call.destinations[call.destination_count++] = frame.new_register("result", builtin.result);
    call.cost = cost_of(call);
    emit(call, "call " + name);
    if (returns && !site.results.empty()) {
        move_argument(Opcode::Store, site.results[0], call.destinations[0], builtin.result, name);
    }
}

}  // namespace warpglass::ptx

#include "core/ptx/lowering.h"

#include <algorithm>
#include <numeric>

#include "core/ptx/math_function.h"
#include "core/ptx/operands.h"
#include "core/support/limits.h"

namespace warpglass::ptx {
namespace {

struct CallSite {
    std::vector<Meaning> results;
    std::vector<Meaning> arguments;
};

/// One inlined copy of a recursive function that serves all of a caller's calls. A copy for each call would grow
/// exponentially with the depth.
struct SharedCopy {
    CallSite places;  ///< Of its arguments and results.
    Operand caller;   ///< Which of the calls it is serving.
    int entry = 0;
    int returns = 0;  ///< A branch table, by call.
};

/// A function that the simulator provides, as one instruction.
struct Builtin {
    Instruction instruction;
    std::vector<Type> parameters;
    Type result = Type::None;
};

std::optional<Builtin> builtin_named(std::string_view name) {
    if (const auto math = math_call_named(name)) {
        const Instruction instruction{
            .opcode = Opcode::Math, .type = math->type, .variant = static_cast<std::uint8_t>(math->function)};
        return Builtin{instruction, std::vector(arity(math->function), math->type), math->type};
    }
    if (name == "vprintf") return Builtin{{.opcode = Opcode::Printf}, {Type::U64, Type::U64}, Type::S32};
    if (name == "malloc") return Builtin{{.opcode = Opcode::Malloc}, {Type::U64}, Type::U64};
    if (name == "free") return Builtin{{.opcode = Opcode::Free}, {Type::U64}};
    if (name == "__assertfail") return Builtin{{.opcode = Opcode::AssertFail}, {Type::U64}};
    return std::nullopt;
}

class Lowering {
public:
    Lowering(const Module& module, const Function& entry, int recursion_depth)
        : module_(module), entry_(entry), layout_(module, entry, kernel_), recursion_depth_(recursion_depth) {}

    Kernel run() {
        kernel_.name = entry_.name;
        kernel_.file = module_.file;
        kernel_.max_threads = entry_.max_threads;
        kernel_.has_source_lines =
            std::ranges::any_of(entry_.body, [](const Statement& statement) { return statement.source.line > 0; });
        Frame frame(module_, entry_, kernel_, layout_);
        for (const Variable& parameter : entry_.parameters) frame.bind(parameter, layout_.address_of(parameter));
        carry_ = frame.new_register("carry", Type::U32);
        ptx_line_ = entry_.line;
        lower_body(frame);
        if (may_run_past_end()) emit({.opcode = Opcode::Exit}, "ret");
        layout_.finish();
        return std::move(kernel_);
    }

private:
    /// Branches of the function being lowered, whose targets are statement indices until its end, and the copies
    /// that its recursive calls jump to.
    struct Jumps {
        std::vector<int> branches;
        std::vector<int> tables;
        std::map<const Function*, SharedCopy> shared;
    };

    bool may_run_past_end() const {
        if (kernel_.code.empty()) return true;
        const Instruction& last = kernel_.code.back();
        return last.opcode != Opcode::Exit || last.guard.exists() || latest_target_ == kernel_.length();
    }

    int emit(Instruction instruction, std::string text) {
        if (kernel_.length() == limits::instructions) {
            reject(past_limit(Limit::Instructions, limits::instructions + 1, limits::instructions));
        }
        if (instruction.cost == Cost::Simple && instruction.opcode > Opcode::Store)
            instruction.cost = cost_of(instruction);
        instruction.line = line_;
        instruction.ptx_line = ptx_line_;
        kernel_.code.push_back(instruction);
        kernel_.texts.push_back(std::move(text));
        return kernel_.length() - 1;
    }

    void aim(int branch, int target) {
        kernel_.code[branch].target = target;
        latest_target_ = std::max(latest_target_, target);
    }

    void move_to(const Statement& statement, int callers_line) {
        ptx_line_ = statement.line;
        Place place{module_.file, statement.line};
        if (kernel_.has_source_lines) {
            const auto file = module_.source_files.find(statement.source.file);
            if (statement.source.line == 0 || file == module_.source_files.end()) {
                // A library function compiled without lines counts toward the line that called it.
                line_ = statement.source.file == 0 ? callers_line : -1;
                return;
            }
            place = {file->second, statement.source.line};
        }
        const auto [entry, is_new] = line_indices_.try_emplace({place.file, place.line}, count_of(kernel_.lines));
        if (is_new) kernel_.lines.push_back(place);
        line_ = entry->second;
    }

    void lower_body(Frame& frame) {
        const int callers_line = line_;
        Jumps jumps;
        std::vector<int> starts;
        for (const Statement& statement : frame.function().body) {
            starts.push_back(kernel_.length());
            move_to(statement, callers_line);
            try {
                lower_statement(frame, statement, jumps);
            } catch (Rejection& rejection) {
                set_aside(std::move(rejection.cause), statement);
            }
        }
        starts.push_back(kernel_.length());
        for (const int branch : jumps.branches) aim(branch, starts[kernel_.code[branch].target]);
        for (const int table : jumps.tables) {
            for (int& target : kernel_.branch_tables[table]) {
                target = starts[target];
                latest_target_ = std::max(latest_target_, target);
            }
        }
    }

    /// What can't be run doesn't stop the decoding, since the kernel's resources are still wanted.
    void set_aside(Problem cause, const Statement& statement) {
        const bool is_unsupported =
            cause.kind == ProblemKind::UnsupportedInstruction || cause.kind == ProblemKind::UnsupportedCall;
        if (cause.place.file.empty()) cause.place = {module_.file, statement.line};
        if (!is_unsupported) reject(std::move(cause));
        emit({.opcode = Opcode::Nop}, statement.opcode);
        if (kernel_.has_source_lines) cause.place = kernel_.place_of(kernel_.length() - 1);
        if (!kernel_.unsupported) kernel_.unsupported = std::move(cause);
    }

    void lower_statement(Frame& frame, const Statement& statement, Jumps& jumps) {
        const auto mnemonic = parse_mnemonic(statement.opcode);
        if (!mnemonic) reject(problem(ProblemKind::UnsupportedInstruction, statement.opcode));
        OperandReader reader(statement, frame, layout_, [&](Special special) { return read_special(frame, special); });
        Instruction instruction = mnemonic->instruction;
        const Operand guard = reader.guard();
        instruction.guard = guard;
        const std::vector<Term>& terms = statement.operands;

        if (instruction.opcode == Opcode::Call) {
            lower_call(frame, statement, reader, jumps);
        } else if (instruction.opcode == Opcode::Branch) {
            if (terms.size() != 1) reader.fail();
            instruction.target = frame.label(terms[0].name, statement);
            // The second half of a two-way branch runs with some lanes off, which the condition's line did not.
            if (kernel_.has_source_lines && !guard.exists() && follows_conditional_branch(frame, statement)) line_ = -1;
            jumps.branches.push_back(emit(instruction, statement.opcode));
        } else if (instruction.opcode == Opcode::BranchTable) {
            if (terms.size() != 2) reader.fail();
            instruction.sources[instruction.source_count++] = reader.source(terms[0], Type::U32);
            std::vector<int> targets;
            for (const auto& label : frame.branch_table(terms[1].name, statement)) {
                targets.push_back(frame.label(label, statement));
            }
            instruction.target = jumps.tables.emplace_back(count_of(kernel_.branch_tables));
            kernel_.branch_tables.push_back(std::move(targets));
            emit(instruction, statement.opcode);
        } else if (statement.opcode.starts_with("ret") && !frame.function().is_kernel) {
            instruction.opcode = Opcode::Branch;
            instruction.target = count_of(frame.function().body);
            jumps.branches.push_back(emit(instruction, statement.opcode));
        } else {
            instruction = reader.read(*mnemonic);
            instruction.guard = guard;
            if (instruction.carry_in) instruction.sources[instruction.source_count++] = carry_;
            if (instruction.carry_out) instruction.destinations[instruction.destination_count++] = carry_;
            if (instruction.opcode == Opcode::Barrier) count_barrier(instruction.sources[0]);
            emit(instruction, statement.opcode);
        }
    }

    static bool follows_conditional_branch(const Frame& frame, const Statement& statement) {
        const std::vector<Statement>& body = frame.function().body;
        const auto index = static_cast<std::size_t>(&statement - body.data());
        return index > 0 && body[index - 1].opcode.starts_with("bra") && !body[index - 1].guard.empty() &&
               body[index - 1].source.line == statement.source.line;
    }

    void count_barrier(const Operand& id) {
        constexpr std::uint64_t last_id = 15;
        const std::uint64_t highest = id.is_register() ? last_id : std::min(kernel_.constants[id.row], last_id);
        kernel_.barriers = std::max(kernel_.barriers, static_cast<int>(highest) + 1);
    }

    Operand read_special(Frame& frame, Special special) {
        const Operand into = frame.new_register("special", Type::U32);
        emit({.opcode = Opcode::ReadSpecial,
              .type = Type::U32,
              .variant = static_cast<std::uint8_t>(special),
              .destination_count = 1,
              .destinations = {into}},
             "mov.u32");
        return into;
    }

    std::vector<Meaning> meanings_of(const Term& list, Frame& frame, const Statement& statement) {
        std::vector<Meaning> meanings;
        for (const Term& part : list.parts) {
            meanings.push_back(part.kind == TermKind::Literal ? layout_.constant(part.literal.bits)
                                                              : frame.resolve(part.name, statement));
        }
        return meanings;
    }

    void lower_call(Frame& frame, const Statement& statement, OperandReader& reader, Jumps& jumps) {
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
            reject(problem(ProblemKind::UnsupportedCall, callee.name));
        }
        for (const int branch : to_end) aim(branch, kernel_.length());
    }

    static bool fits(const Function& function, const CallSite& site) {
        return function.parameters.size() == site.arguments.size() && function.results.size() == site.results.size();
    }

    /// Tests the pointer against each function whose address is taken anywhere.
    void call_through_pointer(Frame& frame, const Operand& pointer, const CallSite& site, std::vector<int>& to_end) {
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

    void inline_call(const Function& function, const CallSite& site) {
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

    bool should_share(const Function& caller, const Function& callee, const CallSite& site, const Jumps& jumps) const {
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

    void call_shared_copy(Frame& frame, const Function& function, const CallSite& site, SharedCopy& copy) {
        const bool is_first = !copy.caller.exists();
        if (is_first) {
            for (const Variable& each : function.parameters)
                copy.places.arguments.emplace_back(layout_.push_local(each));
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

    void copy_variables(Frame& frame, const std::vector<Variable>& variables, const std::vector<Meaning>& from,
                        const std::vector<Meaning>& to) {
        for (std::size_t i = 0; i < variables.size(); ++i) {
            const auto unit = std::gcd(variables[i].bytes, variables[i].alignment);
            const Type type = unit % 8 == 0 ? Type::U64 : (unit % 4 == 0 ? Type::U32 : Type::U8);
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

    void move_argument(Opcode opcode, const Meaning& place, const Operand& value, Type type, const std::string& name) {
        const auto* address = std::get_if<Address>(&place);
        if (address == nullptr) reject(problem(ProblemKind::PtxBadOperands, "call " + name));
        Instruction move{.opcode = opcode, .type = type, .space = address->space};
        move.sources[move.source_count++] = layout_.constant(*address);
        (opcode == Opcode::Load ? move.destinations[move.destination_count++] : move.sources[move.source_count++]) =
            value;
        emit(move, opcode == Opcode::Load ? "ld.param" : "st.param");
    }

    void call_builtin(Frame& frame, const Builtin& builtin, const CallSite& site, const std::string& name) {
        if (site.arguments.size() < builtin.parameters.size())
            reject(problem(ProblemKind::PtxBadOperands, "call " + name));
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

    const Module& module_;
    const Function& entry_;
    Kernel kernel_;
    Layout layout_;
    int recursion_depth_;
    Operand carry_;
    std::vector<const Function*> calls_;
    std::map<std::pair<std::string, int>, int> line_indices_;
    int line_ = -1;
    int ptx_line_ = 0;
    int latest_target_ = -1;
};

}  // namespace

Kernel lower(const Module& module, const Function& entry, int recursion_depth) {
    return Lowering(module, entry, recursion_depth).run();
}

}  // namespace warpglass::ptx

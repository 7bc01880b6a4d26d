#include "core/ptx/lowering.h"

#include <algorithm>

#include "core/ptx/expansion.h"
#include "core/support/limits.h"

namespace warpglass::ptx {

Kernel Lowering::run() {
    kernel_.name = entry_.name;
    kernel_.file = module_.file;
    kernel_.max_threads = entry_.max_threads;
    kernel_.min_blocks = entry_.min_blocks;
    kernel_.max_regs = entry_.max_regs;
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

bool Lowering::may_run_past_end() const {
    if (kernel_.code.empty()) return true;
    const Instruction& last = kernel_.code.back();
    return last.opcode != Opcode::Exit || last.guard.exists() || latest_target_ == kernel_.length();
}

int Lowering::emit(Instruction instruction, std::string text) {
    if (kernel_.length() == limits::instructions) {
        reject(past_limit(Limit::Instructions, limits::instructions + 1, limits::instructions));
    }
    if (instruction.cost == Cost::Simple && is_control(instruction.opcode)) instruction.cost = cost_of(instruction);
    instruction.line = line_;
    instruction.ptx_line = ptx_line_;
    kernel_.code.push_back(instruction);
    kernel_.texts.push_back(std::move(text));
    return kernel_.length() - 1;
}

void Lowering::aim(int branch, int target) {
    kernel_.code[branch].target = target;
    latest_target_ = std::max(latest_target_, target);
}

void Lowering::move_to(const Statement& statement, int callers_line) {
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

void Lowering::lower_body(Frame& frame) {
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
        if (starts.back() < kernel_.length())
            kernel_.code[starts.back()].keeps_loop_rolled = statement.keeps_loop_rolled;
    }
    starts.push_back(kernel_.length());
    note_assignments(frame, starts);
    for (const int branch : jumps.branches) aim(branch, starts[kernel_.code[branch].target]);
    for (const int table : jumps.tables) {
        for (int& target : kernel_.branch_tables[table]) {
            target = starts[target];
            latest_target_ = std::max(latest_target_, target);
        }
    }
}

void Lowering::set_aside(Problem cause, const Statement& statement) {
    const bool is_unsupported =
        cause.kind == ProblemKind::UnsupportedInstruction || cause.kind == ProblemKind::UnsupportedCall;
    if (cause.place.file.empty()) cause.place = {module_.file, statement.line};
    if (!is_unsupported) reject(std::move(cause));
    emit({.opcode = Opcode::Nop}, statement.opcode);
    if (kernel_.has_source_lines) cause.place = kernel_.place_of(kernel_.length() - 1);
    if (!kernel_.unsupported) kernel_.unsupported = std::move(cause);
}

void Lowering::lower_statement(Frame& frame, const Statement& statement, Jumps& jumps) {
    const auto mnemonic = parse_mnemonic(statement.opcode);
    const bool is_return = statement.opcode.starts_with("ret") && !frame.function().is_kernel;
    if (!mnemonic ||
        !(mnemonic->instruction.is_branch() || mnemonic->instruction.opcode == Opcode::Call || is_return)) {
        const Statement plain = frame.has_vector_registers() ? frame.with_vectors_spelled_out(statement) : statement;
        if (mnemonic) {
            emit(read_instruction(frame, plain, *mnemonic), statement.opcode);
        } else {
            lower_expansion(frame, plain);
        }
        return;
    }
    OperandReader reader = reader_of(frame, statement);
    Instruction jump = mnemonic->instruction;
    jump.guard = reader.guard();
    const std::vector<Term>& terms = statement.operands;
    if (jump.opcode == Opcode::Call) {
        lower_call(frame, statement, reader, jumps);
    } else if (jump.opcode == Opcode::Branch) {
        if (terms.size() != 1) reader.fail();
        jump.target = frame.label(terms[0].name, statement);
        // The second half of a two-way branch runs with some lanes off, which the condition's line did not.
        if (kernel_.has_source_lines && !jump.guard.exists() && follows_conditional_branch(frame, statement))
            line_ = -1;
        jumps.branches.push_back(emit(jump, statement.opcode));
    } else if (jump.opcode == Opcode::BranchTable) {
        if (terms.size() != 2) reader.fail();
        jump.sources[jump.source_count++] = reader.source(terms[0], Type::U32);
        std::vector<int> targets;
        for (const auto& label : frame.branch_table(terms[1].name, statement)) {
            targets.push_back(frame.label(label, statement));
        }
        jump.target = jumps.tables.emplace_back(count_of(kernel_.branch_tables));
        kernel_.branch_tables.push_back(std::move(targets));
        emit(jump, statement.opcode);
    } else {
        jump.opcode = Opcode::Branch;
        jump.target = count_of(frame.function().body);
        jumps.branches.push_back(emit(jump, statement.opcode));
    }
}

OperandReader Lowering::reader_of(Frame& frame, const Statement& statement) {
    return {statement, frame, layout_, [this, &frame](Special special) { return read_special(frame, special); }};
}

Instruction Lowering::read_instruction(Frame& frame, const Statement& statement, const Mnemonic& mnemonic) {
    OperandReader reader = reader_of(frame, statement);
    const Operand guard = reader.guard();
    Instruction instruction = reader.read(mnemonic);
    instruction.guard = guard;
    if (instruction.carry_in) instruction.sources[instruction.source_count++] = carry_;
    if (instruction.carry_out) instruction.destinations[instruction.destination_count++] = carry_;
    if (instruction.opcode == Opcode::Barrier) count_barrier(instruction.sources[0]);
    return instruction;
}

void Lowering::lower_expansion(Frame& frame, const Statement& statement) {
    std::vector<Statement> steps = expansion_of(statement, [&](const std::string& name) {
        const Variable* variable = frame.declaration(name, statement.scope);
        return variable != nullptr && variable->type == Type::Pred;
    });
    std::vector<int> to_end;
    frame.start_expansion();
    for (Statement& step : steps) {
        if (step.opcode == "ret") {
            to_end.push_back(
                emit({.opcode = Opcode::Branch, .guard = reader_of(frame, step).guard()}, statement.opcode));
            aim(to_end.back(), kernel_.length());
            continue;
        }
        const auto mnemonic = parse_mnemonic(step.opcode);
        if (!mnemonic) reject(problem(ProblemKind::UnsupportedInstruction, statement.opcode));
        step.opcode = statement.opcode;  // for a problem to name
        Instruction instruction = read_instruction(frame, step, *mnemonic);
        instruction.is_async = accesses_memory(instruction.opcode) && statement.opcode.starts_with("cp.async");
        emit(instruction, statement.opcode);
    }
    frame.end_expansion();
    for (const int branch : to_end) aim(branch, kernel_.length());
}

bool Lowering::follows_conditional_branch(const Frame& frame, const Statement& statement) {
    const std::vector<Statement>& body = frame.function().body;
    const auto index = static_cast<std::size_t>(&statement - body.data());
    return index > 0 && body[index - 1].opcode.starts_with("bra") && !body[index - 1].guard.empty() &&
           body[index - 1].source.line == statement.source.line;
}

void Lowering::count_barrier(const Operand& id) {
    constexpr std::uint64_t last_id = 15;
    const std::uint64_t highest = id.is_register() ? last_id : std::min(kernel_.constants[id.row], last_id);
    kernel_.barriers = std::max(kernel_.barriers, static_cast<int>(highest) + 1);
}

Operand Lowering::read_special(Frame& frame, Special special) {
    const Operand into = frame.new_register("special", Type::U32);
    emit({.opcode = Opcode::ReadSpecial,
          .type = Type::U32,
          .variant = static_cast<std::uint8_t>(special),
          .destination_count = 1,
          .destinations = {into}},
         "mov.u32");
    return into;
}

}  // namespace warpglass::ptx

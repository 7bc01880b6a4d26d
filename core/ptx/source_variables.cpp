#include "core/ptx/source_variables.h"

#include <algorithm>
#include <limits>

#include "core/ptx/lowering.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

constexpr int most_variables = 256;

}  // namespace

std::optional<AssignmentMark> assignment_mark_of(std::span<const std::string> words) {
    constexpr std::size_t word_count = 5;
    if (words.size() != word_count || words[0] != "assigns") return std::nullopt;
    const auto line = to_integer(words[2]);
    const auto type = spelled(type_names, words[3]);
    if (!line || *line < 0 || *line > std::numeric_limits<int>::max() || !type) return std::nullopt;
    return AssignmentMark{.variable = {words[1], static_cast<int>(*line), *type}, .value = words[4]};
}

/// Unset when the mark has no one place in the code, or no value that can be read.
std::optional<Assignment> Lowering::assignment_of(Frame& frame, const AssignmentMark& mark, int next_pc) {
    const bool is_after = mark.follows_statement && next_pc > 0;
    if (!is_after && mark.precedes_label) return std::nullopt;
    Assignment assignment{.pc = is_after ? next_pc - 1 : next_pc, .is_after = is_after};
    if (frame.declaration(mark.value, mark.scope) == nullptr) {
        const std::optional<Literal> literal = parse_literal(mark.value);
        if (!literal) return std::nullopt;
        assignment.bits = literal->bits;
        return assignment;
    }
    const Meaning meaning = frame.resolve(mark.value, {.scope = mark.scope});
    const auto* const operand = std::get_if<Operand>(&meaning);
    if (operand == nullptr) return std::nullopt;
    assignment.reg = operand->reg;
    return assignment;
}

void Lowering::note_assignments(Frame& frame, const std::vector<int>& starts) {
    // A variable with an assignment that can't be followed would show an old value, so it is left out.
    std::vector<SourceVariable> lost;
    for (const AssignmentMark& mark : frame.function().marks) {
        if (!assignment_of(frame, mark, starts[mark.next_statement])) lost.push_back(mark.variable);
        if (count_of(lost) > most_variables) return;
    }
    std::vector<SourceVariable>& variables = kernel_.variables;
    for (const AssignmentMark& mark : frame.function().marks) {
        if (std::ranges::count(lost, mark.variable) > 0) continue;
        const auto index = static_cast<int>(std::ranges::find(variables, mark.variable) - variables.begin());
        if (index == most_variables) continue;
        if (index == count_of(variables)) variables.push_back(mark.variable);
        Assignment& assignment =
            kernel_.assignments.emplace_back(*assignment_of(frame, mark, starts[mark.next_statement]));
        assignment.variable = index;
    }
}

}  // namespace warpglass::ptx

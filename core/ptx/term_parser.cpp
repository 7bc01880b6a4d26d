#include "core/ptx/term_parser.h"

#include <bit>
#include <limits>

#include "core/ptx/constant_parser.h"
#include "core/support/bits.h"
#include "core/support/limits.h"

namespace warpglass::ptx {
namespace {

std::vector<Term> parse_parts(Lexer& lexer, std::string_view opener, std::string_view closer, int depth) {
    lexer.expect(opener);
    std::vector<Term> parts;
    if (!lexer.at(closer)) lexer.read_list(",", [&] { parts.push_back(parse_term(lexer, depth + 1)); });
    lexer.expect(closer);
    return parts;
}

Term parse_name(Lexer& lexer) {
    Term term;
    term.negated = lexer.accept("!");
    term.name = lexer.take(TokenKind::Word).text;
    if (term.name == "generic" && lexer.at("(")) {
        lexer.take();
        term.generic = true;
        term.name = lexer.take(TokenKind::Word).text;
        lexer.expect(")");
    }
    if (lexer.at("+") || lexer.at("-")) term.literal.bits = parse_constant(lexer).bits;
    return term;
}

void flatten(Term term, std::vector<Term>& into) {
    if (term.kind != TermKind::Vector) {
        into.push_back(std::move(term));
        return;
    }
    for (Term& part : term.parts) flatten(std::move(part), into);
}

/// The directives between the state space and the name.
Variable parse_qualifiers(Lexer& lexer) {
    Variable variable;
    variable.line = lexer.peek().line;
    variable.space = spelled(space_names, lexer.take().text.substr(1)).value_or(Space::Global);
    int lanes = 1;
    while (lexer.peek().kind == TokenKind::Directive) {
        const std::string_view word = lexer.take().text.substr(1);
        if (word == "align") {
            const auto alignment = static_cast<int>(lexer.take_count(1 << 16));
            // After .ptr, the alignment is that of what is pointed to.
            if (!variable.is_pointer) variable.alignment = std::max(alignment, 1);
        } else if (word == "attribute") {
            lexer.skip_past(")");
        } else if (word == "ptr") {
            variable.is_pointer = true;
        } else if (word == "v2" || word == "v4") {
            lanes = word[1] - '0';
        } else if (const auto type = spelled(type_names, word)) {
            variable.type = *type;
        }
    }
    variable.bytes = std::int64_t{size_of(variable.type)} * lanes;
    variable.alignment = std::max(variable.alignment, static_cast<int>(variable.bytes));
    return variable;
}

void parse_declarator(Lexer& lexer, Variable& variable) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
    variable.name = lexer.take(TokenKind::Word).text;
    if (lexer.at("<")) {
        lexer.take();
        const std::int64_t count = lexer.take_count(most);
        if (count > limits::registers) lexer.fail(past_limit(Limit::Registers, count, limits::registers));
        variable.family = static_cast<int>(count);
        lexer.expect(">");
    }
    while (lexer.at("[")) {
        lexer.take();
        variable.is_array = true;
        const std::int64_t count = lexer.at("]") ? 0 : lexer.take_count(most);
        if (count > limits::variable_bytes || count * variable.bytes > limits::variable_bytes) {
            const std::int64_t amount = count > limits::variable_bytes ? count : count * variable.bytes;
            lexer.fail(past_limit(Limit::VariableBytes, amount, limits::variable_bytes));
        }
        variable.bytes *= count;
        lexer.expect("]");
    }
    if (!lexer.at("=")) return;
    lexer.take();
    flatten(parse_term(lexer), variable.initializer);
    variable.bytes = std::max(variable.bytes, std::int64_t{count_of(variable.initializer)} * size_of(variable.type));
}

}  // namespace

Term parse_term(Lexer& lexer, int depth) {
    if (depth > limits::nesting) lexer.fail(past_limit(Limit::Nesting, depth, limits::nesting));
    if (lexer.at("{")) return {.kind = TermKind::Vector, .parts = parse_parts(lexer, "{", "}", depth)};
    if (lexer.at("[")) return {.kind = TermKind::Address, .parts = parse_parts(lexer, "[", "]", depth)};

    if (lexer.peek().kind == TokenKind::Word || lexer.at("!")) {
        Term first = parse_name(lexer);
        if (!lexer.at("|")) return first;
        lexer.take();
        return {.kind = TermKind::Pair, .parts = {std::move(first), parse_name(lexer)}};
    }
    const Literal number = parse_constant(lexer);
    if (!lexer.at("(")) return {.kind = TermKind::Literal, .literal = number};
    lexer.take();
    Term masked = parse_term(lexer, depth + 1);
    masked.byte = std::countr_zero(number.bits) / 8 % 8;
    lexer.expect(")");
    return masked;
}

Term parse_list(Lexer& lexer) { return {.kind = TermKind::List, .parts = parse_parts(lexer, "(", ")", 0)}; }

std::vector<Variable> parse_declaration(Lexer& lexer, bool is_parameter) {
    const Variable shared_part = parse_qualifiers(lexer);
    std::vector<Variable> variables;
    const auto read_one = [&] { parse_declarator(lexer, variables.emplace_back(shared_part)); };
    if (is_parameter) {
        read_one();
    } else {
        lexer.read_list(",", read_one);
    }
    return variables;
}

bool at_state_space(const Lexer& lexer) {
    const Token& token = lexer.peek();
    return token.kind == TokenKind::Directive && (spelled(space_names, token.text.substr(1)) || token.text == ".tex");
}

}  // namespace warpglass::ptx

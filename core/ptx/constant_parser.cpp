#include "core/ptx/constant_parser.h"

#include <algorithm>
#include <array>

#include "core/support/limits.h"

namespace warpglass::ptx {
namespace {

/// The first characters of the binary operators, loosest first, as in C.
constexpr auto precedences = std::to_array<std::string_view>({"|", "^", "&", "<>", "+-", "*/"});

std::uint64_t applied(char operation, std::uint64_t a, std::uint64_t b) {
    const auto signed_a = static_cast<std::int64_t>(a);
    const auto signed_b = static_cast<std::int64_t>(b);
    switch (operation) {
        case '|': return a | b;
        case '^': return a ^ b;
        case '&': return a & b;
        case '<': return b < 64 ? a << b : 0;
        case '>': return signed_a >> std::min<std::uint64_t>(b, 63);
        case '+': return a + b;
        case '-': return a - b;
        case '*': return a * b;
        default: return signed_b == -1 ? 0 - a : static_cast<std::uint64_t>(signed_a / signed_b);
    }
}

Literal parse_operations(Lexer& lexer, std::size_t precedence, int depth);

Literal parse_factor(Lexer& lexer, int depth) {
    if (depth > limits::nesting) lexer.fail(past_limit(Limit::Nesting, depth, limits::nesting));
    if (lexer.peek().kind == TokenKind::Number) {
        const auto literal = parse_literal(lexer.peek().text);
        if (!literal) lexer.fail_unexpected();
        lexer.take();
        return *literal;
    }
    if (!lexer.at("+") && !lexer.at("-") && !lexer.at("~") && !lexer.at("(")) lexer.fail_unexpected();
    const std::string_view sign = lexer.take().text;
    if (sign == "(") {
        const Literal inner = parse_operations(lexer, 0, depth + 1);
        lexer.expect(")");
        return inner;
    }
    const Literal factor = parse_factor(lexer, depth + 1);
    if (sign == "~") return {factor.type, ~factor.bits};
    return sign == "-" ? factor.negated() : factor;
}

Literal parse_operations(Lexer& lexer, std::size_t precedence, int depth) {
    if (precedence == precedences.size()) return parse_factor(lexer, depth);
    Literal left = parse_operations(lexer, precedence + 1, depth);
    const std::string_view operations = precedences[precedence];
    while (lexer.peek().kind == TokenKind::Symbol && operations.find(lexer.peek().text) != std::string_view::npos) {
        const std::string_view operation = lexer.take().text;
        if (operation == "<" || operation == ">") lexer.expect(operation);
        const Literal right = parse_operations(lexer, precedence + 1, depth);
        const bool divides_by_zero = operation == "/" && right.bits == 0;
        if (is_float(left.type) || is_float(right.type) || divides_by_zero) {
            lexer.fail(problem(ProblemKind::PtxUnexpected, operation));
        }
        left.bits = applied(operation.front(), left.bits, right.bits);
    }
    return left;
}

}  // namespace

Literal parse_constant(Lexer& lexer) { return parse_operations(lexer, 0, 0); }

}  // namespace warpglass::ptx

#include "app/toolchain/constants.h"

#include <algorithm>
#include <limits>

#include "core/support/text.h"

namespace warpglass {
namespace {

constexpr int deepest = 40;
constexpr std::int64_t largest = std::numeric_limits<int>::max();

std::vector<SyntaxNode> operands_of(SyntaxNode node) {
    std::vector<SyntaxNode> operands = node.children();
    std::erase_if(operands, [](SyntaxNode child) { return libclang().isExpression(child.kind()) == 0; });
    return operands;
}

/// What is inside parentheses or a conversion.
std::optional<SyntaxNode> unwrapped(SyntaxNode node) {
    switch (node.kind()) {
        case CXCursor_UnexposedExpr:
        case CXCursor_ParenExpr:
        case CXCursor_CStyleCastExpr:
        case CXCursor_CXXFunctionalCastExpr:
        case CXCursor_CXXStaticCastExpr: break;
        default: return std::nullopt;
    }
    const std::vector<SyntaxNode> inside = operands_of(node);
    if (inside.size() != 1) return std::nullopt;
    return inside.front();
}

/// Narrower types would wrap, and floats would round.
bool is_wide_integer(CXType type) {
    switch (libclang().getCanonicalType(type).kind) {
        case CXType_Int:
        case CXType_UInt:
        case CXType_Long:
        case CXType_ULong:
        case CXType_LongLong:
        case CXType_ULongLong: return true;
        default: return false;
    }
}

std::optional<std::int64_t> apply(const std::string& operation, std::int64_t left, std::int64_t right) {
    if (operation == "+") return left + right;
    if (operation == "-") return left - right;
    if (operation == "*") return left * right;
    if (operation == "/" && right != 0) return left / right;
    if (operation == "<<" && right < 31) return left << right;
    if (operation == ">>" && right < 31) return left >> right;
    return std::nullopt;
}

}  // namespace

ConstantFinder::ConstantFinder(const SyntaxTree& tree) : tree_(tree) {
    for (const SyntaxNode& declaration : tree.declarations()) {
        bool follows_member = false;
        bool is_member_read = false;
        declaration.walk([&](SyntaxNode node, SyntaxNode parent) {
            // A read shows as an implicit conversion, to a value or to a const reference.
            bool is_read = parent.kind() == CXCursor_UnexposedExpr;
            if (parent.kind() == CXCursor_MemberRefExpr && follows_member) is_read = is_member_read;
            follows_member = node.kind() == CXCursor_MemberRefExpr;
            is_member_read = is_read;
            if (node.kind() == CXCursor_DeclRefExpr && !is_read) changed_.insert(tree.spot(node.referenced()));
        });
    }
}

std::optional<SyntaxNode> ConstantFinder::lasting_initializer(SyntaxNode reference) const {
    const SyntaxNode variable = reference.referenced();
    if (variable.kind() != CXCursor_VarDecl) return std::nullopt;
    const bool is_const = libclang().isConstQualifiedType(variable.type()) != 0;
    const SyntaxNode initializer{libclang().Cursor_getVarDeclInitializer(variable.cursor)};
    if (initializer.is_null() || (!is_const && changed_.contains(tree_.spot(variable)))) return std::nullopt;
    return initializer;
}

std::optional<std::int64_t> ConstantFinder::number(SyntaxNode expression, int depth) const {
    if (depth > deepest || !is_wide_integer(expression.type())) return std::nullopt;
    std::optional<std::int64_t> value = expression.value();
    if (!value) {
        std::optional<SyntaxNode> inner = unwrapped(expression);
        if (expression.kind() == CXCursor_DeclRefExpr) inner = lasting_initializer(expression);
        if (inner) value = number(*inner, depth + 1);
        if (expression.kind() == CXCursor_BinaryOperator) value = operation(expression, depth + 1);
        if (expression.kind() == CXCursor_MemberRefExpr) value = axis(expression, depth + 1);
    }
    if (!value || *value < 0 || *value > largest) return std::nullopt;
    return value;
}

std::optional<std::int64_t> ConstantFinder::operation(SyntaxNode expression, int depth) const {
    const std::vector<SyntaxNode> operands = operands_of(expression);
    if (operands.size() != 2) return std::nullopt;
    // Before version 17, libclang gives an operator only as the token between its operands.
    const auto between = tree_.tokens(SourceRange{tree_.stretch(operands[0]).end, tree_.stretch(operands[1]).begin});
    if (between.size() != 1) return std::nullopt;
    const auto left = number(operands[0], depth);
    if (!left) return std::nullopt;
    const auto right = number(operands[1], depth);
    if (!right) return std::nullopt;
    return apply(between.front().text, *left, *right);
}

std::optional<std::int64_t> ConstantFinder::axis(SyntaxNode member, int depth) const {
    const std::vector<SyntaxNode> owners = operands_of(member);
    if (owners.size() != 1) return std::nullopt;
    const std::optional<Dim3> whole = shape(owners.front(), depth);
    if (whole && member.name() == "x") return whole->x;
    if (whole && member.name() == "y") return whole->y;
    if (whole && member.name() == "z") return whole->z;
    return std::nullopt;
}

std::optional<Dim3> ConstantFinder::shape(SyntaxNode expression, int depth) const {
    if (depth > deepest) return std::nullopt;
    std::optional<SyntaxNode> inner = unwrapped(expression);
    if (expression.kind() == CXCursor_DeclRefExpr) inner = lasting_initializer(expression);
    if (inner) return shape(*inner, depth + 1);

    const SyntaxNode constructor = expression.referenced();
    if (constructor.kind() != CXCursor_Constructor || constructor.name() != "dim3") return std::nullopt;
    const std::vector<SyntaxNode> arguments = expression.arguments();
    if (arguments.size() == 1) return shape(arguments.front(), depth + 1);  // a copy
    std::vector<int> sides;
    for (const SyntaxNode& argument : arguments)
        sides.push_back(static_cast<int>(number(argument, depth + 1).value_or(0)));
    if (sides.size() != 3 || std::ranges::min(sides) < 1) return std::nullopt;
    // What a file can hold: a launch that could never run is still worth showing as it is.
    return parse_shape("", shape_text({sides[0], sides[1], sides[2]}))
        .map([](Dim3 fit) { return std::optional(fit); })
        .value_or(std::nullopt);
}

}  // namespace warpglass

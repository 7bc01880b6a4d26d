#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "app/toolchain/syntax_tree.h"
#include "core/support/dim3.h"

namespace warpglass {

/// Finds the values of expressions that are constants, or that are made of variables which nothing changes.
class ConstantFinder {
public:
    explicit ConstantFinder(const SyntaxTree& tree);

    std::optional<std::int64_t> number(SyntaxNode expression) const { return number(expression, 0); }
    /// Of a `dim3`, or of a number that stands for one.
    std::optional<Dim3> shape(SyntaxNode expression) const { return shape(expression, 0); }

private:
    std::optional<std::int64_t> number(SyntaxNode expression, int depth) const;
    std::optional<std::int64_t> operation(SyntaxNode expression, int depth) const;
    std::optional<std::int64_t> axis(SyntaxNode member, int depth) const;
    std::optional<Dim3> shape(SyntaxNode expression, int depth) const;
    std::optional<SyntaxNode> lasting_initializer(SyntaxNode reference) const;

    const SyntaxTree& tree_;
    std::set<SourceSpot> changed_;  ///< Variables that are used otherwise than by reading them.
};

}  // namespace warpglass

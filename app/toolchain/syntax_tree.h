#pragma once

#include <QStringList>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/toolchain/libclang.h"
#include "app/toolchain/source_tree.h"

namespace warpglass {

/// Takes the text out of one of libclang's strings, and frees it.
std::string text_of(CXString string);

/// A declaration, statement, expression or macro.
struct SyntaxNode {
    CXCursor cursor;

    CXCursorKind kind() const { return cursor.kind; }
    bool is_null() const;
    std::string name() const;
    CXType type() const;
    SyntaxNode referenced() const;
    std::vector<SyntaxNode> children() const;
    /// A function's parameters, or a call's arguments.
    std::vector<SyntaxNode> arguments() const;
    /// Calls `visit(node, parent)` for everything below this node.
    void walk(const std::function<void(SyntaxNode, SyntaxNode)>& visit) const;

    bool is_function() const;
    bool is_class() const;
    /// A namespace or an `extern "C"`.
    bool is_scope() const;
    bool is_invalid() const;
    bool has_attribute(CXCursorKind attribute) const;
    bool is_kernel() const { return is_function() && has_attribute(CXCursor_CUDAGlobalAttr); }
    /// Of an expression or variable that is a whole constant.
    std::optional<std::int64_t> value() const;
};

/// Where something is written. For what a macro makes, that is where the macro is used.
struct SourceSpot {
    std::string file;  ///< Empty outside the user's files.
    int line = 0;
    unsigned offset = 0;

    Place place() const { return {file, line}; }
    auto operator<=>(const SourceSpot&) const = default;
};

struct SourceRange {
    SourceSpot begin;
    SourceSpot end;

    bool holds(const SourceSpot& spot) const {
        return spot.file == begin.file && begin.offset <= spot.offset && spot.offset <= end.offset;
    }
};

struct SyntaxToken {
    std::string text;
    unsigned offset = 0;
    bool is_identifier = false;
};

struct SyntaxError {
    std::string text;
    SourceSpot spot;          ///< Of the error; if that is in a library, of the user's code that led there.
    bool is_lexical = false;  ///< Such as `#error`: it is about the file, and not about a declaration.
};

/// A source as clang understands it, errors and all.
class SyntaxTree {
public:
    /// Null when libclang is missing or gives up. `arguments` are clang's, with whole paths.
    static std::unique_ptr<SyntaxTree> parse(const SourceTree& sources, const QStringList& arguments);

    /// What the user's files declare or define at file scope and in namespaces, macros included.
    const std::vector<SyntaxNode>& declarations() const { return declarations_; }
    /// Where the user's files use a macro.
    const std::vector<SyntaxNode>& macro_uses() const { return macro_uses_; }
    std::vector<SyntaxError> errors() const;

    SourceSpot spot(SyntaxNode node) const;
    SourceRange stretch(SyntaxNode node) const;
    /// Without comments.
    std::span<const SyntaxToken> tokens(const std::string& file) const;
    std::span<const SyntaxToken> tokens(const SourceRange& stretch) const;
    const SourceTree& sources() const { return sources_; }

private:
    explicit SyntaxTree(const SourceTree& sources) : sources_(sources) {}
    SourceSpot spot(CXSourceLocation location) const;
    void collect(SyntaxNode scope);

    const SourceTree& sources_;
    std::shared_ptr<void> index_;
    std::shared_ptr<CXTranslationUnitImpl> unit_;
    std::vector<SyntaxNode> declarations_;
    std::vector<SyntaxNode> macro_uses_;
    mutable std::map<CXFile, std::string> file_names_;
    mutable std::map<std::string, std::vector<SyntaxToken>> tokens_;
};

}  // namespace warpglass

#include "app/toolchain/dependencies.h"

#include <QRegularExpression>
#include <algorithm>

#include "app/common/qt_text.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using Names = std::set<std::string>;

const std::string any_lambda = "lambda";  // the word in a closure's type
const std::string anything = "*";

struct Declaration {
    SourceSpot spot;
    SourceRange stretch;
    std::vector<SourceRange> methods;  ///< Of a class. They are declarations of their own.
    bool is_kernel = false;
    bool is_host_function = false;
    bool is_invalid = false;
    std::string name;
    Names provides;  ///< Whoever names one of these depends on it. A member is `.name`.
    Names uses;
    Names resolved;  ///< The names that clang found a sound declaration for.
    std::vector<int> numbers;
    const SyntaxError* error = nullptr;
    bool has_own_error = false;

    bool holds(const SourceSpot& at) const {
        return stretch.holds(at) &&
               std::ranges::none_of(methods, [&](const SourceRange& each) { return each.holds(at); });
    }
};

Names identifiers_in(const std::string& text) {
    static const QRegularExpression identifier(R"([A-Za-z_]\w*)");
    Names names;
    for (auto matches = identifier.globalMatch(qt(text)); matches.hasNext();)
        names.insert(matches.next().captured().toStdString());
    return names;
}

bool is_local_name(SyntaxNode node) {
    switch (node.kind()) {
        case CXCursor_VarDecl:
        case CXCursor_ParmDecl:
        case CXCursor_FieldDecl:
        case CXCursor_TemplateTypeParameter:
        case CXCursor_NonTypeTemplateParameter: return true;
        default: return false;
    }
}

/// Whether it can be called with its name written nowhere.
bool is_called_unnamed(SyntaxNode function) {
    const bool is_named = function.kind() == CXCursor_FunctionDecl || function.kind() == CXCursor_CXXMethod ||
                          function.kind() == CXCursor_FunctionTemplate;
    const std::string name = function.name();
    return !is_named || name.starts_with("operator") || name == "begin" || name == "end" ||
           libclang().CXXMethod_isVirtual(function.cursor) != 0;
}

/// The names through which code can come to call a function of the device's.
Names ways_to_call(SyntaxNode function) {
    const SyntaxNode owner{libclang().getCursorSemanticParent(function.cursor)};
    Names names{function.name()};
    if (owner.is_class()) names.insert('.' + function.name());
    if (!is_called_unnamed(function)) return names;
    if (owner.is_class()) return {function.name(), owner.name().empty() ? anything : owner.name()};
    for (const SyntaxNode& parameter : function.arguments()) {
        for (const SyntaxNode& part : parameter.children()) {
            if (part.kind() == CXCursor_TypeRef || part.kind() == CXCursor_TemplateRef)
                names.insert(part.referenced().name());
        }
    }
    if (names.size() == 1) names.insert(anything);
    return names;
}

class Reader {
public:
    explicit Reader(const SyntaxTree& tree) : tree_(tree) {
        for (const SyntaxNode& node : tree.declarations()) add(node);
    }

    std::vector<Declaration> declarations;

private:
    void add(SyntaxNode node) {
        Declaration declaration{.spot = tree_.spot(node),
                                .stretch = tree_.stretch(node),
                                .is_kernel = node.is_kernel(),
                                .is_invalid = node.is_invalid(),
                                .name = node.name()};
        if (declaration.stretch.begin.file != declaration.spot.file) declaration.stretch.begin = declaration.spot;
        for (const SyntaxNode& child : node.children()) add_part(node, child, declaration);
        if (!node.is_function()) {
            declaration.provides.insert(declaration.name);
        } else if (declaration.is_kernel || node.has_attribute(CXCursor_CUDADeviceAttr)) {
            declaration.provides = ways_to_call(node);
        } else {
            declaration.is_host_function = true;
        }
        read_uses(node, declaration);
        declarations.push_back(std::move(declaration));
    }

    void add_part(SyntaxNode parent, SyntaxNode child, Declaration& declaration) {
        if (child.kind() == CXCursor_AnnotateAttr && child.name().starts_with("warpglass ")) {
            declaration.numbers.push_back(qt(child.name()).section(' ', 1).toInt());
            // An attribute that is inherited from a prototype stands elsewhere, and before the end of that.
            const SourceSpot at = tree_.spot(child);
            SourceSpot& begin = declaration.stretch.begin;
            if (at.file == begin.file && at.offset < begin.offset && is_just_before(at, begin)) begin = at;
        } else if (child.kind() == CXCursor_EnumConstantDecl) {
            declaration.provides.insert(child.name());
        } else if (parent.is_class() && (child.is_function() || child.is_class())) {
            add(child);
            if (child.is_function()) declaration.methods.push_back(tree_.stretch(child));
        } else if (parent.is_class() && child.kind() == CXCursor_FriendDecl) {
            for (const SyntaxNode& befriended : child.children()) add_part(parent, befriended, declaration);
        }
    }

    bool is_just_before(const SourceSpot& first, const SourceSpot& second) const {
        return std::ranges::none_of(tree_.tokens(SourceRange{first, second}),
                                    [](const SyntaxToken& token) { return token.text == ";" || token.text == "}"; });
    }

    void read_written_names(SyntaxNode node, Declaration& declaration) const {
        bool is_member = false;
        for (const SyntaxToken& token : tree_.tokens(declaration.stretch)) {
            if (token.is_identifier && declaration.holds({declaration.spot.file, 0, token.offset}))
                declaration.uses.insert(is_member ? '.' + token.text : token.text);
            is_member = token.text == "." || token.text == "->";
        }
        if (node.kind() != CXCursor_MacroDefinition || libclang().Cursor_isMacroFunctionLike(node.cursor) == 0) return;
        for (const SyntaxToken& parameter : tree_.tokens(declaration.stretch)) {
            if (parameter.text == ")") break;
            declaration.uses.erase(parameter.text);
        }
    }

    void read_uses(SyntaxNode node, Declaration& declaration) const {
        read_written_names(node, declaration);
        Names outside;
        node.walk([&](SyntaxNode part, SyntaxNode) {
            if (is_local_name(part)) declaration.uses.erase(part.name());
            // A kernel may be handed these.
            if (part.kind() == CXCursor_LambdaExpr) declaration.provides.insert(any_lambda);
            if (part.is_class()) declaration.provides.insert(part.name());
            const SyntaxNode target = part.referenced();
            if (target.is_null() || libclang().isDeclaration(part.kind()) != 0) return;
            if (!declaration.holds(tree_.spot(part)) || declaration.stretch.holds(tree_.spot(target))) return;
            if (target.kind() == CXCursor_FieldDecl || target.kind() == CXCursor_Namespace) return;
            outside.insert(target.name());
            if (target.is_function() && !target.is_invalid()) declaration.resolved.insert(target.name());
        });
        declaration.uses.merge(outside);
        declaration.uses.insert(anything);
        declaration.provides.erase("");
    }

    const SyntaxTree& tree_;
};

SourceError as_source_error(const SyntaxError& error) { return {error.spot.place(), error.text}; }

/// Gives each declaration the first error inside it. An invalid one with none gets the nearest error before it.
void place_errors(std::vector<Declaration>& declarations, const std::vector<SyntaxError>& errors) {
    for (Declaration& declaration : declarations) {
        const auto own =
            std::ranges::find_if(errors, [&](const SyntaxError& error) { return declaration.holds(error.spot); });
        if (own != errors.end()) {
            declaration.error = &*own;
        } else if (declaration.is_invalid) {
            declaration.error = &errors.front();
            for (const SyntaxError& error : errors) {
                if (error.spot.file == declaration.spot.file && error.spot <= declaration.spot)
                    declaration.error = &error;
            }
        }
        declaration.has_own_error = declaration.error != nullptr;
    }
}

bool depends_on(const Declaration& user, const Declaration& used) {
    // No device code can call a host function, unless the call was dropped in silence because the function is invalid.
    const bool may_be_called = used.is_host_function && used.is_invalid && !user.is_host_function &&
                               user.name != used.name && !user.resolved.contains(used.name);
    if (may_be_called && user.uses.contains(used.name)) return true;
    if (used.is_kernel) return user.is_kernel && user.name == used.name;
    return std::ranges::any_of(used.provides, [&](const std::string& name) { return user.uses.contains(name); });
}

void spread_errors(std::vector<Declaration>& declarations) {
    std::vector<const Declaration*> waiting;
    for (const Declaration& declaration : declarations) {
        if (declaration.error != nullptr) waiting.push_back(&declaration);
    }
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        for (Declaration& user : declarations) {
            if (user.error != nullptr || !depends_on(user, *waiting[next])) continue;
            user.error = waiting[next]->error;
            waiting.push_back(&user);
        }
    }
}

/// Whether clang made no declaration at all of something that was meant for the device.
bool has_lost_device_code(const SyntaxTree& tree, const std::vector<Declaration>& declarations) {
    return std::ranges::any_of(tree.macro_uses(), [&](SyntaxNode use) {
        if (use.name() != "__global__" && use.name() != "__device__") return false;
        const SourceSpot at = tree.spot(use);
        const auto tokens = tree.tokens(at.file);
        const auto token = std::ranges::lower_bound(tokens, at.offset, {}, &SyntaxToken::offset);
        // libclang doesn't list explicit instantiations, or the tests of #ifdef.
        const Names unlisted_after{"template", "ifdef", "ifndef", "defined", "("};
        if (token != tokens.begin() && unlisted_after.contains(std::prev(token)->text)) return false;
        return std::ranges::none_of(declarations, [&](const Declaration& each) { return each.stretch.holds(at); });
    });
}

std::vector<SourceError> harmless_errors(const std::vector<Declaration>& declarations,
                                         const std::vector<SyntaxError>& errors) {
    std::vector<SourceError> harmless;
    for (const SyntaxError& error : errors) {
        const bool stops_kernel = std::ranges::any_of(
            declarations, [&](const Declaration& each) { return each.is_kernel && each.error == &error; });
        const bool follows_another = std::ranges::any_of(declarations, [&](const Declaration& each) {
            return each.has_own_error && each.error != &error && each.holds(error.spot);
        });
        const bool repeats_line = !harmless.empty() && harmless.back().place == error.spot.place();
        if (!stops_kernel && !follows_another && !repeats_line) harmless.push_back(as_source_error(error));
    }
    return harmless;
}

}  // namespace

ErrorReach reach_of_errors(const SyntaxTree& tree, const std::vector<SyntaxError>& errors,
                           const std::map<SourceSpot, std::string>& instance_types) {
    ErrorReach reach;
    if (errors.empty()) return reach;
    std::vector<Declaration> declarations = Reader(tree).declarations;
    for (Declaration& declaration : declarations) {
        if (const auto types = instance_types.find(declaration.spot); types != instance_types.end())
            declaration.uses.merge(identifiers_in(types->second));
    }
    place_errors(declarations, errors);
    spread_errors(declarations);

    for (const SyntaxError& error : errors) {
        reach.errors.push_back(as_source_error(error));
        reach.spoils_file |= error.is_lexical || error.spot.file.empty();
    }
    reach.spoils_file |= has_lost_device_code(tree, declarations);
    for (const Declaration& declaration : declarations) {
        if (declaration.error == nullptr) continue;
        reach.omitted.insert(declaration.numbers.begin(), declaration.numbers.end());
        if (declaration.is_kernel) reach.kernels[declaration.spot] = as_source_error(*declaration.error);
    }
    reach.host_errors = harmless_errors(declarations, errors);
    return reach;
}

}  // namespace warpglass

#include "app/toolchain/syntax_tree.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "core/support/text.h"

namespace warpglass {

std::string text_of(CXString string) {
    const char* letters = libclang().getCString(string);
    std::string text = letters == nullptr ? "" : letters;
    libclang().disposeString(string);
    return text;
}

bool SyntaxNode::is_null() const { return libclang().Cursor_isNull(cursor) != 0; }
std::string SyntaxNode::name() const { return text_of(libclang().getCursorSpelling(cursor)); }
CXType SyntaxNode::type() const { return libclang().getCursorType(cursor); }
SyntaxNode SyntaxNode::referenced() const { return {libclang().getCursorReferenced(cursor)}; }
bool SyntaxNode::is_invalid() const { return libclang().isInvalidDeclaration(cursor) != 0; }

std::vector<SyntaxNode> SyntaxNode::children() const {
    std::vector<SyntaxNode> found;
    const auto add = [](CXCursor child, CXCursor, CXClientData list) {
        static_cast<std::vector<SyntaxNode>*>(list)->push_back({child});
        return CXChildVisit_Continue;
    };
    libclang().visitChildren(cursor, add, &found);
    return found;
}

std::vector<SyntaxNode> SyntaxNode::arguments() const {
    std::vector<SyntaxNode> found;
    const int count = libclang().Cursor_getNumArguments(cursor);
    for (int i = 0; i < count; ++i) found.push_back({libclang().Cursor_getArgument(cursor, i)});
    return found;
}

void SyntaxNode::walk(const std::function<void(SyntaxNode, SyntaxNode)>& visit) const {
    // Listed first, so that no exception passes through libclang.
    using Pairs = std::vector<std::pair<SyntaxNode, SyntaxNode>>;
    Pairs pairs;
    const auto add = [](CXCursor child, CXCursor parent, CXClientData list) {
        static_cast<Pairs*>(list)->emplace_back(SyntaxNode{child}, SyntaxNode{parent});
        return CXChildVisit_Recurse;
    };
    libclang().visitChildren(cursor, add, &pairs);
    for (const auto& [node, parent] : pairs) visit(node, parent);
}

bool SyntaxNode::is_function() const {
    switch (kind()) {
        case CXCursor_FunctionDecl:
        case CXCursor_FunctionTemplate:
        case CXCursor_CXXMethod:
        case CXCursor_Constructor:
        case CXCursor_Destructor:
        case CXCursor_ConversionFunction: return true;
        default: return false;
    }
}

bool SyntaxNode::is_class() const {
    switch (kind()) {
        case CXCursor_StructDecl:
        case CXCursor_ClassDecl:
        case CXCursor_UnionDecl:
        case CXCursor_ClassTemplate:
        case CXCursor_ClassTemplatePartialSpecialization: return true;
        default: return false;
    }
}

bool SyntaxNode::is_scope() const {
    // Before version 17, clang gives an `extern "C"` no kind of its own.
    const bool is_unnamed = kind() == CXCursor_UnexposedDecl && name().empty();
    return kind() == CXCursor_Namespace || kind() == CXCursor_LinkageSpec || is_unnamed;
}

bool SyntaxNode::has_attribute(CXCursorKind attribute) const {
    return std::ranges::any_of(children(), [&](SyntaxNode child) { return child.kind() == attribute; });
}

std::optional<std::int64_t> SyntaxNode::value() const {
    const std::unique_ptr<void, void (*)(CXEvalResult)> result(libclang().Cursor_Evaluate(cursor),
                                                               libclang().EvalResult_dispose);
    if (!result || libclang().EvalResult_getKind(result.get()) != CXEval_Int) return std::nullopt;
    return libclang().EvalResult_getAsLongLong(result.get());
}

std::unique_ptr<SyntaxTree> SyntaxTree::parse(const SourceTree& sources, const QStringList& arguments) {
    const Libclang& api = libclang();
    if (!api.is_loaded) return nullptr;
    std::vector<std::string> words;
    for (const QString& word : QStringList{find_clang(), "-resource-dir", api.resource_folder} + arguments)
        words.push_back(word.toStdString());
    // The Linux download brings its own system headers.
    if (qEnvironmentVariableIsSet("WARPGLASS_SYSROOT"))
        words.push_back("--sysroot=" + qEnvironmentVariable("WARPGLASS_SYSROOT").toStdString());
    std::vector<const char*> argv;
    for (const std::string& word : words) argv.push_back(word.c_str());

    std::unique_ptr<SyntaxTree> tree(new SyntaxTree(sources));
    tree->index_ = {api.createIndex(0, 0), api.disposeIndex};
    constexpr unsigned options = CXTranslationUnit_KeepGoing | CXTranslationUnit_DetailedPreprocessingRecord |
                                 CXTranslationUnit_VisitImplicitAttributes;
    CXTranslationUnit unit = nullptr;
    const CXErrorCode status = api.parseTranslationUnit2FullArgv(tree->index_.get(), nullptr, argv.data(),
                                                                 count_of(argv), nullptr, 0, options, &unit);
    if (status != CXError_Success) return nullptr;
    tree->unit_ = {unit, api.disposeTranslationUnit};
    tree->collect({api.getTranslationUnitCursor(unit)});
    return tree;
}

void SyntaxTree::collect(SyntaxNode scope) {
    for (const SyntaxNode& node : scope.children()) {
        if (node.kind() == CXCursor_InclusionDirective || spot(node).file.empty()) continue;
        if (node.is_scope()) {
            collect(node);
        } else if (node.kind() == CXCursor_MacroExpansion) {
            macro_uses_.push_back(node);
        } else {
            declarations_.push_back(node);
        }
    }
}

SourceSpot SyntaxTree::spot(CXSourceLocation location) const {
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned offset = 0;
    libclang().getExpansionLocation(location, &file, &line, nullptr, &offset);
    if (file == nullptr) return {};
    if (!file_names_.contains(file))
        file_names_[file] = sources_.name_of(text_of(libclang().getFileName(file))).value_or("");
    return {file_names_[file], static_cast<int>(line), offset};
}

SourceSpot SyntaxTree::spot(SyntaxNode node) const { return spot(libclang().getCursorLocation(node.cursor)); }

SourceRange SyntaxTree::stretch(SyntaxNode node) const {
    const CXSourceRange range = libclang().getCursorExtent(node.cursor);
    return {spot(libclang().getRangeStart(range)), spot(libclang().getRangeEnd(range))};
}

std::span<const SyntaxToken> SyntaxTree::tokens(const std::string& file) const {
    if (tokens_.contains(file)) return tokens_[file];
    std::vector<SyntaxToken>& found = tokens_[file];
    const Libclang& api = libclang();
    const SourceFile* source = sources_.file_named(file);
    CXFile handle = api.getFile(unit_.get(), sources_.path_of(file).toUtf8().constData());
    if (source == nullptr || handle == nullptr) return found;

    const CXSourceLocation first = api.getLocationForOffset(unit_.get(), handle, 0);
    const CXSourceLocation last = api.getLocationForOffset(unit_.get(), handle, source->text.size());
    CXToken* raw = nullptr;
    unsigned count = 0;
    api.tokenize(unit_.get(), api.getRange(first, last), &raw, &count);
    for (const CXToken& token : std::span(raw, count)) {
        const CXTokenKind kind = api.getTokenKind(token);
        if (kind == CXToken_Comment) continue;
        found.push_back({text_of(api.getTokenSpelling(unit_.get(), token)),
                         spot(api.getTokenLocation(unit_.get(), token)).offset, kind == CXToken_Identifier});
    }
    api.disposeTokens(unit_.get(), raw, count);
    return found;
}

std::span<const SyntaxToken> SyntaxTree::tokens(const SourceRange& stretch) const {
    const std::span<const SyntaxToken> all = tokens(stretch.begin.file);
    const auto first = std::ranges::lower_bound(all, stretch.begin.offset, {}, &SyntaxToken::offset);
    const auto last = std::ranges::lower_bound(first, all.end(), stretch.end.offset, {}, &SyntaxToken::offset);
    return {first, last};
}

std::vector<SyntaxError> SyntaxTree::errors() const {
    const Libclang& api = libclang();
    std::vector<SyntaxError> errors;
    for (unsigned i = 0; i < api.getNumDiagnostics(unit_.get()); ++i) {
        const std::unique_ptr<void, void (*)(CXDiagnostic)> diagnostic(api.getDiagnostic(unit_.get(), i),
                                                                       api.disposeDiagnostic);
        const CXDiagnosticSeverity severity = api.getDiagnosticSeverity(diagnostic.get());
        if (severity != CXDiagnostic_Error && severity != CXDiagnostic_Fatal) continue;
        const std::string category = text_of(api.getDiagnosticCategoryText(diagnostic.get()));
        SyntaxError error{.text = text_of(api.getDiagnosticSpelling(diagnostic.get())),
                          .spot = spot(api.getDiagnosticLocation(diagnostic.get())),
                          .is_lexical = contains(category, "Preprocessor") || contains(category, "User-Defined")};
        CXDiagnosticSet notes = api.getChildDiagnostics(diagnostic.get());
        for (unsigned note = 0; error.spot.file.empty() && note < api.getNumDiagnosticsInSet(notes); ++note) {
            CXDiagnostic each = api.getDiagnosticInSet(notes, note);
            const bool is_include = text_of(api.getDiagnosticSpelling(each)).starts_with("in file included from");
            if (!is_include) error.spot = spot(api.getDiagnosticLocation(each));
        }
        errors.push_back(std::move(error));
    }
    return errors;
}

}  // namespace warpglass

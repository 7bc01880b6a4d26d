#pragma once

#include <clang-c/Index.h>

#include <QString>

namespace warpglass {

// clang-format off
#define WARPGLASS_LIBCLANG_FUNCTIONS(X) \
    X(createIndex) X(disposeIndex) X(parseTranslationUnit2FullArgv) X(disposeTranslationUnit) \
    X(getCString) X(disposeString) X(getTranslationUnitCursor) X(visitChildren) \
    X(getCursorSpelling) X(getCursorLocation) X(getCursorExtent) X(getCursorType) X(getCursorReferenced) \
    X(getCursorDefinition) X(getCursorSemanticParent) X(getSpecializedCursorTemplate) X(isCursorDefinition) \
    X(isInvalidDeclaration) X(isDeclaration) X(isExpression) X(isAttribute) X(Cursor_isNull) X(Cursor_getMangling) \
    X(Cursor_getNumArguments) X(Cursor_getArgument) X(Cursor_getNumTemplateArguments) \
    X(Cursor_getTemplateArgumentType) X(Cursor_getVarDeclInitializer) X(Cursor_isMacroFunctionLike) \
    X(CXXMethod_isVirtual) X(Cursor_Evaluate) X(EvalResult_getKind) X(EvalResult_getAsLongLong) X(EvalResult_dispose) \
    X(getTypeSpelling) X(getCanonicalType) X(getPointeeType) X(getArrayElementType) X(getTypeDeclaration) \
    X(getEnumDeclIntegerType) X(isConstQualifiedType) X(Type_getSizeOf) \
    X(getRangeStart) X(getRangeEnd) X(getRange) X(getExpansionLocation) X(getLocationForOffset) X(getFile) \
    X(getFileName) X(tokenize) X(disposeTokens) X(getTokenKind) X(getTokenSpelling) X(getTokenLocation) \
    X(getNumDiagnostics) X(getDiagnostic) X(disposeDiagnostic) X(getDiagnosticSeverity) X(getDiagnosticSpelling) \
    X(getDiagnosticLocation) X(getDiagnosticCategoryText) X(getChildDiagnostics) X(getNumDiagnosticsInSet) \
    X(getDiagnosticInSet)
// clang-format on

/// Clang's library, loaded when it is first needed, so that Warpglass starts where clang isn't installed.
struct Libclang {
#define WARPGLASS_DECLARE(name) decltype(&clang_##name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
    WARPGLASS_LIBCLANG_FUNCTIONS(WARPGLASS_DECLARE)
#undef WARPGLASS_DECLARE

    QString resource_folder;  ///< Holds clang's own headers.
    bool is_loaded = false;
};

/// The one that was installed with the clang of `find_clang`.
const Libclang& libclang();

}  // namespace warpglass

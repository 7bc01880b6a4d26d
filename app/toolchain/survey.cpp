#include "app/toolchain/survey.h"

#include <algorithm>

#include "app/common/qt_text.h"
#include "app/toolchain/constants.h"
#include "core/support/text.h"

namespace warpglass {
namespace {

using ptx::Type;

constexpr int largest_block_side = 1024;
constexpr std::size_t most_constants = 100;
constexpr std::size_t longest_instance = 60;  // tokens

bool is_array(CXType type) { return libclang().getArrayElementType(type).kind != CXType_Invalid; }

Type number_in(const SyntaxTree& tree, CXType type) {
    const Libclang& api = libclang();
    type = api.getCanonicalType(type);
    if (is_array(type)) return number_in(tree, api.getArrayElementType(type));
    const SyntaxNode declaration{api.getTypeDeclaration(type)};
    switch (type.kind) {
        case CXType_Bool:
        case CXType_Char_S:
        case CXType_Char_U:
        case CXType_SChar:
        case CXType_UChar: return Type::U8;
        case CXType_Short: return Type::S16;
        case CXType_UShort: return Type::U16;
        case CXType_Int: return Type::S32;
        case CXType_UInt: return Type::U32;
        case CXType_Long:
        case CXType_LongLong: return ptx::type_with(ptx::TypeKind::Signed, static_cast<int>(api.Type_getSizeOf(type)));
        case CXType_ULong:
        case CXType_ULongLong:
            return ptx::type_with(ptx::TypeKind::Unsigned, static_cast<int>(api.Type_getSizeOf(type)));
        case CXType_Float: return Type::F32;
        case CXType_Double: return Type::F64;
        case CXType_Enum: return number_in(tree, api.getEnumDeclIntegerType(declaration.cursor));
        default: break;
    }
    // One of CUDA's vector types counts as its elements.
    if (type.kind != CXType_Record || !tree.spot(declaration).file.empty()) return Type::None;
    for (const SyntaxNode& field : declaration.children()) {
        if (field.kind() == CXCursor_FieldDecl && field.name() == "x") return number_in(tree, field.type());
    }
    return Type::None;
}

DeclaredParameter parameter_of(const SyntaxTree& tree, SyntaxNode parameter) {
    CXType type = libclang().getCanonicalType(parameter.type());
    const bool is_pointer = type.kind == CXType_Pointer || is_array(type);
    if (type.kind == CXType_Pointer) type = libclang().getPointeeType(type);
    const bool is_struct = !is_pointer && type.kind == CXType_Record;
    std::string spelled = text_of(libclang().getTypeSpelling(parameter.type()));
    return {.name = parameter.name(),
            .type = replaced(replaced(spelled, " *", "*"), "__restrict", " __restrict__"),
            .number = is_struct ? Type::None : number_in(tree, type),
            .is_pointer = is_pointer};
}

/// The types among an instance's parameters and template arguments.
std::string types_of(SyntaxNode instance) {
    const Libclang& api = libclang();
    std::string types = text_of(api.getTypeSpelling(instance.type()));
    for (int i = 0; i < api.Cursor_getNumTemplateArguments(instance.cursor); ++i)
        types += ' ' + text_of(api.getTypeSpelling(api.Cursor_getTemplateArgumentType(instance.cursor, i)));
    return types + ' ';
}

bool is_instance(SyntaxNode function) {
    return !SyntaxNode{libclang().getSpecializedCursorTemplate(function.cursor)}.is_null();
}

SyntaxNode definition_of(SyntaxNode function) {
    const SyntaxNode definition{libclang().getCursorDefinition(function.cursor)};
    return definition.is_null() ? function : definition;
}

int thread_axes_in(std::span<const SyntaxToken> tokens) {
    int axes = 1;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].text == "thread_index") return 3;
        if (tokens[i].text != "threadIdx" || tokens[i + 2].text == "x") continue;
        if (tokens[i + 2].text != "y") return 3;
        axes = 2;
    }
    return axes;
}

class Surveyor {
public:
    explicit Surveyor(const SyntaxTree& tree) : tree_(tree), constants_(tree) {}

    SourceSurvey run() {
        Outline& outline = result_.outline;
        for (const SyntaxNode& node : tree_.declarations()) note_declaration(node);
        for (const SyntaxNode& node : tree_.declarations()) look_inside(node);
        outline.thread_axes = 1;
        for (const SourceFile& file : tree_.sources().files())
            outline.thread_axes = std::max(outline.thread_axes, thread_axes_in(tree_.tokens(file.name)));

        std::vector<SyntaxError> errors;
        for (const SyntaxError& error : tree_.errors()) {
            if (error.spot.file == SourceTree::instances_file) {
                result_.instance_errors.push_back({error.spot.place(), error.text});
            } else {
                errors.push_back(error);
            }
        }
        result_.reach = reach_of_errors(tree_, errors, instance_types_);
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            const auto stopped = result_.reach.kernels.find(spots_[i]);
            if (stopped != result_.reach.kernels.end()) outline.kernels[i].error = stopped->second;
        }
        if (!errors.empty()) find_lost_instances();
        return std::move(result_);
    }

private:
    void note_declaration(SyntaxNode node) {
        if (node.is_kernel()) {
            // A function with a broken head has no body as far as clang knows.
            if (libclang().isCursorDefinition(node.cursor) != 0 || node.is_invalid()) entry_for(node);
        } else if (node.kind() == CXCursor_FunctionDecl && node.name() == "main") {
            result_.outline.has_main = true;
        } else if (node.kind() == CXCursor_MacroDefinition) {
            std::vector<std::string> words;
            for (const SyntaxToken& token : tree_.tokens(tree_.stretch(node))) {
                if (token.text != "(" && token.text != ")") words.push_back(token.text);
            }
            if (words.size() == 2) note_constant(node.name(), to_integer(words.back()));
        } else {
            note_variable(node);
        }
    }

    static std::optional<std::int64_t> constant_value(SyntaxNode node) {
        const bool is_constant = node.kind() == CXCursor_VarDecl && libclang().isConstQualifiedType(node.type()) != 0;
        return is_constant && !node.is_invalid() ? node.value() : std::nullopt;
    }

    void note_variable(SyntaxNode node) { note_constant(node.name(), constant_value(node)); }

    void note_constant(const std::string& name, std::optional<std::int64_t> value) {
        std::vector<NamedConstant>& constants = result_.outline.constants;
        if (!value || *value < 2 || *value > largest_block_side || constants.size() == most_constants) return;
        if (std::ranges::count(constants, name, &NamedConstant::name) == 0)
            constants.push_back({name, static_cast<int>(*value)});
    }

    DeclaredKernel& entry_for(SyntaxNode function) {
        const bool has_symbol = function.kind() != CXCursor_FunctionTemplate && !function.is_invalid();
        DeclaredKernel kernel{.name = function.name(), .place = tree_.spot(function).place()};
        if (has_symbol) kernel.symbol = text_of(libclang().Cursor_getMangling(function.cursor));
        std::vector<DeclaredKernel>& kernels = result_.outline.kernels;
        const auto known = std::ranges::find(kernels, kernel.symbol, &DeclaredKernel::symbol);
        if (has_symbol && known != kernels.end()) return *known;

        std::vector<std::string> template_parameters;
        std::vector<SyntaxNode> parameters = function.arguments();
        for (const SyntaxNode& child : function.children()) {
            if (child.kind() == CXCursor_ParmDecl && function.kind() == CXCursor_FunctionTemplate)
                parameters.push_back(child);
            if (child.kind() == CXCursor_TemplateTypeParameter) template_parameters.push_back("class " + child.name());
            if (child.kind() == CXCursor_NonTypeTemplateParameter)
                template_parameters.push_back(text_of(libclang().getTypeSpelling(child.type())) + ' ' + child.name());
        }
        for (const SyntaxNode& parameter : parameters) kernel.parameters.push_back(parameter_of(tree_, parameter));
        kernel.template_parameters = joined(template_parameters, ", ");
        spots_.push_back(tree_.spot(function));
        if (is_instance(function)) instance_types_[spots_.back()] += types_of(function);
        return kernels.emplace_back(std::move(kernel));
    }

    void look_inside(SyntaxNode declaration) {
        declaration.walk([&](SyntaxNode node, SyntaxNode) {
            if (node.kind() == CXCursor_VarDecl) note_variable(node);
            if (node.kind() == CXCursor_CallExpr) note_launch(node);
            if (node.kind() == CXCursor_DeclRefExpr || node.kind() == CXCursor_MemberRefExpr) follow(node.referenced());
        });
    }

    /// A launch in a host template has its values only in that template's instances.
    void follow(SyntaxNode target) {
        if (!target.is_function() || target.is_invalid() || !is_instance(target)) return;
        const SyntaxNode function = definition_of(target);
        if (tree_.spot(function).file.empty()) return;
        if (function.is_kernel()) {
            entry_for(function);
            return;
        }
        const bool is_new = followed_.insert(function.cursor.data[0]).second;
        if (is_new) look_inside(function);
    }

    void note_launch(SyntaxNode call) {
        const std::vector<SyntaxNode> parts = call.children();
        if (parts.size() < 2 || parts[1].kind() != CXCursor_CallExpr) return;
        const std::string configuration = parts[1].name();
        if (configuration != "__cudaPushCallConfiguration" && configuration != "cudaConfigureCall") return;
        const SyntaxNode kernel = call.referenced();
        const std::vector<SyntaxNode> shape = parts[1].arguments();
        if (kernel.kind() != CXCursor_FunctionDecl || kernel.is_invalid() || shape.size() < 3) return;

        SourceLaunch launch{.grid = constants_.shape(shape[0]), .block = constants_.shape(shape[1])};
        if (const auto bytes = constants_.number(shape[2])) launch.dynamic_smem = static_cast<int>(*bytes);
        SourceLaunch& known = entry_for(definition_of(kernel)).launch;
        if (!known.block && launch.block) known = launch;
    }

    void find_lost_instances() {
        std::set<std::string> templates;
        for (const DeclaredKernel& kernel : result_.outline.kernels) {
            if (!kernel.template_parameters.empty() && !kernel.error) templates.insert(kernel.name);
        }
        for (const SyntaxNode& node : tree_.declarations()) {
            if (!templates.empty() && node.is_function() && !node.is_kernel()) find_lost_instances(node, templates);
        }
        result_.lost_instances.removeDuplicates();
    }

    /// The function's own constants are given by value, since the instance is asked for outside it.
    void find_lost_instances(SyntaxNode function, const std::set<std::string>& templates) {
        std::map<std::string, std::string> values;
        function.walk([&](SyntaxNode node, SyntaxNode) {
            if (const auto value = constant_value(node)) values[node.name()] = std::to_string(*value);
        });
        const std::span<const SyntaxToken> tokens = tree_.tokens(tree_.stretch(function));
        for (std::size_t first = 0; first + 1 < tokens.size(); ++first) {
            if (!templates.contains(tokens[first].text) || tokens[first + 1].text != "<") continue;
            std::vector<std::string> words;
            for (const SyntaxToken& token : tokens.subspan(first, std::min(longest_instance, tokens.size() - first))) {
                if (token.text == "<<<") result_.lost_instances << qt(joined(words, " "));
                if (token.text == "<<<" || token.text == ";") break;
                words.push_back(values.contains(token.text) ? values[token.text] : token.text);
            }
        }
    }

    const SyntaxTree& tree_;
    ConstantFinder constants_;
    SourceSurvey result_;
    std::vector<SourceSpot> spots_;  ///< Of the outline's kernels.
    std::map<SourceSpot, std::string> instance_types_;
    std::set<const void*> followed_;
};

/// For an instance that the tree doesn't show, and for nvcc's own names of static kernels.
const DeclaredKernel* written_as(const std::vector<DeclaredKernel>& kernels, const std::string& symbol) {
    // A mangled name holds each of its parts behind that part's length.
    const auto found = std::ranges::find_if(kernels, [&](const DeclaredKernel& kernel) {
        return contains(symbol, std::to_string(kernel.name.size()) + kernel.name);
    });
    return found == kernels.end() ? nullptr : &*found;
}

}  // namespace

SourceSurvey survey(const SyntaxTree& tree) { return Surveyor(tree).run(); }

void match_symbols(Outline& outline, const std::vector<std::string>& symbols) {
    const std::vector<DeclaredKernel> found = std::exchange(outline.kernels, {});
    for (const std::string& symbol : symbols) {
        const auto exact = std::ranges::find(found, symbol, &DeclaredKernel::symbol);
        const DeclaredKernel* kernel = exact == found.end() ? written_as(found, symbol) : &*exact;
        if (kernel == nullptr) continue;
        outline.kernels.push_back({.name = kernel->name,
                                   .symbol = symbol,
                                   .place = kernel->place,
                                   .parameters = kernel->parameters,
                                   .launch = kernel->launch});
    }
    for (DeclaredKernel kernel : found) {
        const bool is_listed = std::ranges::any_of(outline.kernels, [&](const DeclaredKernel& listed) {
            return listed.name == kernel.name && listed.place == kernel.place;
        });
        if (is_listed || (!kernel.error && kernel.template_parameters.empty())) continue;
        kernel.symbol.clear();
        outline.kernels.push_back(std::move(kernel));
    }
}

}  // namespace warpglass

#include "core/ptx/module.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/ptx/term_parser.h"
#include "core/support/bits.h"
#include "core/support/limits.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

constexpr int most_lines = 1 << 30;

/// A toolkit's or the system's header, whose lines a student has no use for.
bool is_library_file(std::string_view path) {
    const auto has = [&](std::string_view part) { return contains(path, part); };
    return has("include") && (path.starts_with("/usr/") || has("/cuda") || has("CUDA") || has("/targets/"));
}

class Parser {
public:
    Parser(std::string_view text, const std::string& file) : lexer_(text, file) { module_.file = file; }

    Module parse() {
        while (lexer_.peek().kind != TokenKind::End) parse_top_level();
        attribute_library_code_to_callers();
        check_constant_bytes();
        return std::move(module_);
    }

private:
    using Position = std::array<int, 3>;  // file, line, column

    struct Inlining {
        Function* function;
        int statement;
        std::vector<SourceLine> callers;  ///< Innermost first.
    };

    void parse_top_level() {
        const int line = lexer_.peek().line;
        const bool is_extern = lexer_.accept(".extern");
        while (lexer_.at(".visible") || lexer_.at(".weak") || lexer_.at(".common")) lexer_.take();

        if (lexer_.at(".entry") || lexer_.at(".func")) {
            parse_function();
        } else if (at_state_space(lexer_)) {
            parse_variables(module_.variables, is_extern);
        } else if (lexer_.at(".version")) {
            lexer_.take();
            lexer_.take(TokenKind::Number);
        } else if (lexer_.at(".target")) {
            lexer_.take();
            module_.target = lexer_.peek().text;
            lexer_.read_list(",", [&] { lexer_.take(TokenKind::Word); });
        } else if (lexer_.at(".address_size")) {
            lexer_.take();
            if (!lexer_.at("64")) lexer_.fail(problem(ProblemKind::UnsupportedAddressSize));
            lexer_.take();
        } else if (lexer_.at(".section")) {
            lexer_.take();
            lexer_.skip_past("{");
            lexer_.skip_braces();
        } else if (lexer_.at(".pragma") || lexer_.at(".alias")) {
            skip_statement();
        } else if (lexer_.at(".file")) {
            lexer_.take();
            parse_file(line);
        } else {
            if (!lexer_.at(";")) lexer_.fail_unexpected();
            lexer_.take();
        }
    }

    void skip_statement() { lexer_.skip_past(";"); }

    void parse_file(int line) {
        std::string& path = module_.source_files[static_cast<int>(lexer_.take_count(most_lines))];
        // Some compilers give the folder and the name apart.
        while (lexer_.peek().kind == TokenKind::String) {
            const std::string_view quoted = lexer_.take().text;
            const std::string_view part = quoted.substr(1, quoted.size() - 2);
            path = path.empty() || part.starts_with('/') ? std::string(part) : fmt::format("{}/{}", path, part);
        }
        while (path.starts_with("./")) path.erase(0, 2);
        if (lexer_.at(",")) lexer_.skip_line(line);
    }

    void parse_variables(std::map<std::string, Variable, std::less<>>& into, bool is_extern) {
        for (Variable& variable : parse_declaration(lexer_, false)) {
            variable.is_extern = is_extern;
            for (const Term& term : variable.initializer) {
                if (term.kind == TermKind::Name) module_.addressed.insert(term.name);
            }
            // A family is keyed apart from a plain name: %r<4> and %r may both exist.
            const std::string key = variable.family > 0 ? variable.name + "<" : variable.name;
            const auto earlier = into.find(key);
            if (earlier != into.end() && !earlier->second.is_extern && !is_extern) {
                reject(problem(ProblemKind::PtxRedeclared, variable.name).at({module_.file, variable.line}));
            }
            if (earlier == into.end() || !is_extern) into[key] = std::move(variable);
        }
        lexer_.expect(";");
    }

    std::vector<Variable> parse_parameters() {
        std::vector<Variable> parameters;
        if (!lexer_.at("(")) return parameters;
        lexer_.take();
        const auto read_one = [&] {
            if (!at_state_space(lexer_)) lexer_.fail_unexpected();
            parameters.push_back(std::move(parse_declaration(lexer_, true).front()));
        };
        if (!lexer_.at(")")) lexer_.read_list(",", read_one);
        lexer_.expect(")");
        return parameters;
    }

    void parse_function() {
        Function header;
        header.line = lexer_.peek().line;
        header.is_kernel = lexer_.take().text == ".entry";
        header.results = parse_parameters();
        header.name = lexer_.take(TokenKind::Word).text;
        header.parameters = parse_parameters();
        while (lexer_.peek().kind == TokenKind::Directive) parse_tuning_directive(header);

        Function& function = module_.functions[header.name];
        if (lexer_.at(";")) {
            lexer_.take();
            if (!function.has_body) function = std::move(header);
            return;
        }
        if (function.has_body) reject(problem(ProblemKind::PtxRedeclared, header.name).at({module_.file, header.line}));
        function = std::move(header);
        function.has_body = true;
        if (function.is_kernel) module_.kernels.push_back(function.name);
        if (count_of(module_.kernels) > limits::kernels)
            lexer_.fail(past_limit(Limit::Kernels, module_.kernels.size(), limits::kernels));
        source_ = {};
        block_has_line_ = is_line_borrowed_ = false;
        follows_plain_statement_ = false;
        callers_.clear();
        lexer_.expect("{");
        parse_scope(function, -1, 0);
    }

    void parse_tuning_directive(Function& function) {
        const std::string_view name = lexer_.take().text;
        if (name == ".pragma") {
            skip_statement();
            return;
        }
        std::int64_t product = 1;
        while (lexer_.peek().kind == TokenKind::Number) {
            product = std::min<std::int64_t>(product * lexer_.take_count(most_lines), most_lines);
            lexer_.accept(",");
        }
        if (name == ".maxntid" || name == ".reqntid") function.max_threads = static_cast<int>(product);
        if (name == ".minnctapersm") function.min_blocks = static_cast<int>(product);
        if (name == ".maxnreg") function.max_regs = static_cast<int>(product);
    }

    void parse_scope(Function& function, int parent, int depth) {
        if (depth > limits::nesting) lexer_.fail(past_limit(Limit::Nesting, depth, limits::nesting));
        const int scope = count_of(function.scopes);
        function.scopes.push_back({.parent = parent});
        while (!lexer_.at("}")) {
            const int line = lexer_.peek().line;
            const bool is_extern = lexer_.accept(".extern");
            if (lexer_.peek().kind == TokenKind::End) {
                lexer_.expect("}");
            } else if (lexer_.at("{")) {
                lexer_.take();
                parse_scope(function, scope, depth + 1);
            } else if (at_state_space(lexer_)) {
                parse_variables(function.scopes[scope].variables, is_extern);
            } else if (lexer_.at(".loc")) {
                lexer_.take();
                parse_location(line);
            } else if (lexer_.at(".file")) {
                lexer_.take();
                parse_file(line);
            } else if (lexer_.at(".pragma")) {
                parse_pragma(function, scope);
            } else if (lexer_.at(";")) {
                lexer_.take();
            } else {
                parse_statement(function, scope);
            }
        }
        lexer_.take();
    }

    void parse_pragma(Function& function, int scope) {
        lexer_.take();
        std::vector<std::string> words;
        while (lexer_.peek().kind == TokenKind::String) {
            const std::string_view quoted = lexer_.take().text;
            words.emplace_back(quoted.substr(1, quoted.size() - 2));
            lexer_.accept(",");
        }
        skip_statement();
        if (std::ranges::count(words, "nounroll") > 0) follows_nounroll_ = true;
        std::optional<AssignmentMark> mark = assignment_mark_of(words);
        if (!mark) return;
        mark->scope = scope;
        mark->next_statement = count_of(function.body);
        mark->follows_statement = follows_plain_statement_;
        function.marks.push_back(std::move(*mark));
    }

    Position parse_position() {
        Position position{};
        for (int& part : position) part = static_cast<int>(lexer_.take_count(most_lines));
        return position;
    }

    void parse_location(int line) {
        const Position position = parse_position();
        // Code with no line of its own belongs to the last line of its basic block, if there is one.
        if (position[1] == 0 && block_has_line_) {
            is_line_borrowed_ = true;
            lexer_.skip_line(line);
            return;
        }
        is_line_borrowed_ = false;
        source_ = {position[0], position[1]};
        block_has_line_ = position[1] > 0;
        callers_.clear();
        while (lexer_.at(",")) {
            lexer_.take();
            const Token field = lexer_.take(TokenKind::Word);
            if (field.text != "inlined_at") {
                parse_term(lexer_);
                continue;
            }
            const Position caller = parse_position();
            callers_ = callers_of_[caller];
            callers_.insert(callers_.begin(), {caller[0], caller[1]});
            callers_.resize(std::min<std::size_t>(callers_.size(), limits::nesting));
        }
        callers_of_[position] = callers_;
    }

    void parse_label(Function& function, int scope, const Token& label) {
        Scope& names = function.scopes[scope];
        if (!contains(label.text, "tmp")) end_basic_block();  // those only mark places for a debugger
        if (lexer_.at(".callprototype") || lexer_.at(".calltargets")) {
            skip_statement();
        } else if (lexer_.at(".branchtargets")) {
            lexer_.take();
            auto& table = names.branch_tables[std::string(label.text)];
            lexer_.read_list(",", [&] { table.emplace_back(lexer_.take(TokenKind::Word).text); });
            lexer_.expect(";");
        } else if (names.labels.contains(label.text)) {
            reject(problem(ProblemKind::PtxRedeclared, label.text).at({module_.file, label.line}));
        } else {
            names.labels.emplace(label.text, count_of(function.body));
            follows_plain_statement_ = false;
            for (AssignmentMark& mark : std::views::reverse(function.marks)) {
                if (mark.next_statement != count_of(function.body)) break;
                mark.precedes_label = true;
            }
        }
    }

    void parse_statement(Function& function, int scope) {
        Statement statement{.scope = scope, .line = lexer_.peek().line, .source = source_};
        if (lexer_.at("@")) {
            lexer_.take();
            statement.guard_negated = lexer_.accept("!");
            statement.guard = lexer_.take(TokenKind::Word).text;
        }
        const Token word = lexer_.take(TokenKind::Word);
        if (statement.guard.empty() && lexer_.at(":")) {
            lexer_.take();
            parse_label(function, scope, word);
            return;
        }
        statement.opcode = word.text;
        statement.keeps_loop_rolled = std::exchange(follows_nounroll_, false);
        while (lexer_.peek().kind == TokenKind::Directive && lexer_.peek().line == word.line) {
            statement.opcode += lexer_.take().text;
        }
        const auto parse_operand = [&] {
            const bool is_list = statement.opcode.starts_with("call") && lexer_.at("(");
            statement.operands.push_back(is_list ? parse_list(lexer_) : parse_term(lexer_));
        };
        if (!lexer_.at(";") && !lexer_.at("}")) parse_operand();
        while (lexer_.at(",") || lexer_.at("|")) {
            lexer_.take();
            parse_operand();
        }
        lexer_.expect(";");

        if (statement.opcode.starts_with("mov") && statement.operands.size() == 2) {
            const std::string& moved = statement.operands[1].name;
            if (module_.functions.contains(moved)) module_.addressed.insert(moved);
        }
        if (!callers_.empty()) inlinings_.push_back({&function, count_of(function.body), callers_});
        if (statement.opcode.starts_with("br")) end_basic_block();
        follows_plain_statement_ = !statement.opcode.starts_with("br") && !statement.opcode.starts_with("call");
        function.body.push_back(std::move(statement));
        if (count_of(function.body) > limits::instructions)
            lexer_.fail(past_limit(Limit::Instructions, function.body.size(), limits::instructions));
    }

    void end_basic_block() {
        if (is_line_borrowed_) source_.line = 0;
        block_has_line_ = false;
        is_line_borrowed_ = false;
    }

    /// Hardware gives a file one bank of constants, whichever of them a kernel uses.
    void check_constant_bytes() const {
        std::int64_t total = 0;
        for (const auto& [name, variable] : module_.variables) {
            if (variable.space == Space::Const) total += variable.bytes;
        }
        if (total <= limits::constant_bytes) return;
        const auto& sources = module_.source_files;
        const std::string& file = sources.empty() ? module_.file : sources.begin()->second;
        reject(past_limit(Limit::ConstantBytes, total, limits::constant_bytes).at({file}));
    }

    /// Waits for the end because `.file` directives may come last.
    void attribute_library_code_to_callers() {
        std::set<int> library_files;
        for (const auto& [index, path] : module_.source_files) {
            if (is_library_file(path)) library_files.insert(index);
        }
        const auto is_library = [&](const SourceLine& source) { return library_files.contains(source.file); };
        for (const Inlining& inlining : inlinings_) {
            SourceLine& source = inlining.function->body[inlining.statement].source;
            for (const SourceLine& caller : inlining.callers) {
                if (is_library(source)) source = caller;
            }
        }
        // What is left takes the line of its call.
        for (auto& [name, function] : module_.functions) {
            const bool is_library_kernel =
                function.is_kernel && !function.body.empty() && is_library(function.body.front().source);
            for (Statement& statement : function.body) {
                if (!is_library_kernel && is_library(statement.source)) statement.source = {};
            }
        }
    }

    Lexer lexer_;
    Module module_;
    SourceLine source_;
    bool block_has_line_ = false;
    bool is_line_borrowed_ = false;
    bool follows_nounroll_ = false;
    bool follows_plain_statement_ = false;
    std::vector<SourceLine> callers_;
    std::map<Position, std::vector<SourceLine>> callers_of_;
    std::vector<Inlining> inlinings_;
};

}  // namespace

Result<Module> parse_module(std::string_view text, const std::string& file) {
    if (text.size() > limits::file_bytes) {
        return failure(past_limit(Limit::FileBytes, text.size(), limits::file_bytes).at({file}));
    }
    return attempt([&] { return Parser(text, file).parse(); });
}

}  // namespace warpglass::ptx

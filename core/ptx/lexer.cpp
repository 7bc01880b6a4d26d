#include "core/ptx/lexer.h"

#include <algorithm>

#include "core/ptx/literal.h"

namespace warpglass::ptx {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$'; }

std::string shown(const Token& token) { return std::string(token.text.substr(0, 40)); }

}  // namespace

Lexer::Lexer(std::string_view text, std::string file) : rest_(text), file_(std::move(file)) { scan(); }

Token Lexer::take() {
    const Token taken = next_;
    previous_line_ = taken.line;
    scan();
    return taken;
}

bool Lexer::accept(std::string_view text) {
    if (!at(text)) return false;
    take();
    return true;
}

void Lexer::expect(std::string_view text) {
    // What is missing belongs after the last token, which may be lines above the next one.
    if (!at(text)) reject(problem(ProblemKind::PtxExpected, text, shown(next_)).at({file_, previous_line_}));
    take();
}

void Lexer::skip_past(std::string_view text) {
    while (next_.kind != TokenKind::End && !at(text)) take();
    expect(text);
}

Token Lexer::take(TokenKind kind) {
    if (next_.kind != kind) fail_unexpected();
    return take();
}

std::int64_t Lexer::take_count(std::int64_t most) {
    const auto literal = next_.kind == TokenKind::Number ? parse_literal(next_.text) : std::nullopt;
    if (!literal || literal->type != Type::S64) fail_unexpected();
    if (literal->bits > static_cast<std::uint64_t>(most)) {
        fail(problem(ProblemKind::OutOfRange, "PTX", next_.text, 0, most));
    }
    take();
    return static_cast<std::int64_t>(literal->bits);
}

void Lexer::skip_line(int line) {
    while (next_.kind != TokenKind::End && next_.line == line) take();
}

void Lexer::skip_braces() {
    for (int depth = 1; depth > 0; take()) {
        if (next_.kind == TokenKind::End) expect("}");
        if (at("{")) ++depth;
        if (at("}")) --depth;
    }
}

void Lexer::fail(Problem cause) const { reject(std::move(cause).at({file_, next_.line})); }

void Lexer::fail_unexpected() const { fail(problem(ProblemKind::PtxUnexpected, shown(next_))); }

void Lexer::skip_blanks_and_comments() {
    while (!rest_.empty()) {
        std::size_t length = 1;
        if (rest_.starts_with("//") || rest_.starts_with('#')) {
            length = std::min(rest_.find('\n'), rest_.size());
        } else if (rest_.starts_with("/*")) {
            length = rest_.find("*/", 2);
            if (length == std::string_view::npos)
                reject(problem(ProblemKind::PtxUnterminated, "/*").at({file_, line_}));
            length += 2;
        } else if (std::string_view(" \t\r\n\f").find(rest_.front()) == std::string_view::npos) {
            return;
        }
        line_ += static_cast<int>(std::ranges::count(rest_.substr(0, length), '\n'));
        rest_.remove_prefix(length);
    }
}

/// An opcode keeps its dotted modifiers, but each directive of `.reg.b32` stands alone.
std::size_t Lexer::word_length() const {
    const bool is_directive = rest_.front() == '.';
    std::size_t length = 1;
    while (length < rest_.size()) {
        const char c = rest_[length];
        if (rest_.substr(length).starts_with("::")) {
            length += 2;
        } else if (is_letter(c) || is_digit(c) || (c == '.' && !is_directive)) {
            ++length;
        } else {
            break;
        }
    }
    return length;
}

std::size_t Lexer::number_length() const {
    const bool is_hex = rest_.size() > 1 && rest_[0] == '0' && is_letter(rest_[1]);
    std::size_t length = 1;
    for (; length < rest_.size(); ++length) {
        const char c = rest_[length];
        const bool follows_exponent = !is_hex && (rest_[length - 1] == 'e' || rest_[length - 1] == 'E');
        if (!is_letter(c) && !is_digit(c) && c != '.' && !(follows_exponent && (c == '-' || c == '+'))) break;
    }
    return length;
}

std::size_t Lexer::string_length() const {
    for (std::size_t i = 1; i < rest_.size() && rest_[i] != '\n'; ++i) {
        if (rest_[i] == '"') return i + 1;
        if (rest_[i] == '\\') ++i;
    }
    reject(problem(ProblemKind::PtxUnterminated, '"').at({file_, line_}));
}

void Lexer::scan() {
    skip_blanks_and_comments();
    if (rest_.empty()) {
        next_ = {TokenKind::End, {}, previous_line_};
        return;
    }
    const char first = rest_.front();
    if (is_digit(first)) {
        next_ = {TokenKind::Number, rest_.substr(0, number_length()), line_};
    } else if (is_letter(first) || first == '%' || first == '.') {
        next_ = {first == '.' ? TokenKind::Directive : TokenKind::Word, rest_.substr(0, word_length()), line_};
    } else if (first == '"') {
        next_ = {TokenKind::String, rest_.substr(0, string_length()), line_};
    } else if (first > ' ' && first <= '~') {
        next_ = {TokenKind::Symbol, rest_.substr(0, 1), line_};
    } else {
        const std::string byte = fmt::format("\\x{:02X}", static_cast<unsigned char>(first));
        reject(problem(ProblemKind::PtxUnexpected, byte).at({file_, line_}));
    }
    rest_.remove_prefix(next_.text.size());
}

}  // namespace warpglass::ptx

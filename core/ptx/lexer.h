#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/support/problem.h"

namespace warpglass::ptx {

enum class TokenKind : std::uint8_t { End, Word, Directive, Number, String, Symbol };

struct Token {
    TokenKind kind = TokenKind::End;
    std::string_view text;
    int line = 1;
};

/// Reads tokens on demand, with one of look-ahead. Rejects what is not PTX.
class Lexer {
public:
    Lexer(std::string_view text, std::string file);

    const Token& peek() const { return next_; }
    Token take();
    bool at(std::string_view text) const { return next_.kind != TokenKind::String && next_.text == text; }
    /// Takes this token if it is next, and says whether it was.
    bool accept(std::string_view text);
    /// Calls `read` once, and again after each `separator`.
    template <class Read>
    void read_list(std::string_view separator, Read read) {
        read();
        while (at(separator)) {
            take();
            read();
        }
    }
    /// Skips to just past this token, which must come.
    void skip_past(std::string_view text);
    void expect(std::string_view text);
    /// Takes a token of this kind, or rejects whatever stands there.
    Token take(TokenKind kind);
    /// Takes a non-negative whole number that is at most `most`.
    std::int64_t take_count(std::int64_t most);
    void skip_line(int line);
    /// Skips to just past the `}` that closes an open `{`.
    void skip_braces();

    [[noreturn]] void fail(Problem cause) const;
    [[noreturn]] void fail_unexpected() const;

private:
    void skip_blanks_and_comments();
    std::size_t word_length() const;
    std::size_t number_length() const;
    std::size_t string_length() const;
    void scan();

    std::string_view rest_;
    std::string file_;
    int line_ = 1;
    int previous_line_ = 1;
    Token next_;
};

}  // namespace warpglass::ptx

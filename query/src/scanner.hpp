#pragma once

#include "syntax.hpp"

namespace bough::detail::query {

/// Reads a query's words and signs, passing over white space and comments. Throws a Mistake.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_{text} {}

    /// Where the next word starts, and where the last one ended.
    std::size_t next();
    std::size_t done() const { return done_; }
    bool at_end() { return next() == text_.size(); }

    bool sees(std::string_view sign) { return text_.substr(next()).starts_with(sign); }
    bool take(std::string_view sign);
    /// With nothing between it and the last word.
    bool take_attached(char sign);
    /// In any letter case.
    bool take_keyword(std::string_view keyword);
    void expect(std::string_view sign, const std::string& purpose);

    /// Letters, digits and `_`, or anything in double quotes.
    Word name(const std::string& what);
    /// A path, an ID, a name or a number, without quotes.
    Word bare(const std::string& what);

    [[noreturn]] void fail_expecting(const std::string& what);

private:
    Word quoted();
    Word take_until(std::size_t end, const std::string& what);

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t done_ = 0;
};

/// The name as a query has to spell it.
std::string spelling_of(std::string_view name);

/// `query:1:9: cause`, then that line, then a caret under the place.
std::string describe(const Mistake& mistake, std::string_view text);

}  // namespace bough::detail::query

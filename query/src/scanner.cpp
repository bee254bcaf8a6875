#include "scanner.hpp"

#include <bough/framework/text.hpp>

#include <algorithm>

namespace bough::detail::query {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           (c & 0x80) != 0;
}

std::size_t end_of_letters(std::string_view text, std::size_t at) {
    while (at < text.size() && is_letter(text[at])) ++at;
    return at;
}

}  // namespace

std::size_t Scanner::next() {
    if (at_ == 0 && text_.starts_with("\xef\xbb\xbf")) at_ = 3;
    for (;;) {
        at_ = std::min(text_.find_first_not_of(blanks, at_), text_.size());
        if (!text_.substr(at_).starts_with("//")) return at_;
        at_ = std::min(text_.find('\n', at_), text_.size());
    }
}

bool Scanner::take(std::string_view sign) {
    if (!sees(sign)) return false;
    done_ = at_ += sign.size();
    return true;
}

bool Scanner::take_attached(char sign) { return next() == done_ && take({&sign, 1}); }

bool Scanner::take_keyword(std::string_view keyword) {
    const std::size_t start = next();
    const std::string_view word = text_.substr(start, end_of_letters(text_, start) - start);
    return lower_case(word) == keyword && take(word);
}

void Scanner::expect(std::string_view sign, const std::string& purpose) {
    if (!take(sign)) fail_expecting(in_quotes(sign) + ' ' + purpose);
}

Word Scanner::name(const std::string& what) {
    return sees("\"") ? quoted() : take_until(end_of_letters(text_, at_), what);
}

Word Scanner::bare(const std::string& what) {
    std::size_t end = next();
    const bool is_path = sees("/");
    for (; end < text_.size() && !text_.substr(end).starts_with("//"); ++end) {
        if (is_path && text_[end] == '\\' && end + 1 < text_.size()) {
            ++end;
        } else if (std::string_view{" \t\r\n,()|<>=!\"$"}.find(text_[end]) != std::string_view::npos) {
            break;
        }
    }
    return take_until(end, what);
}

Word Scanner::take_until(std::size_t end, const std::string& what) {
    if (end == at_) fail_expecting(what);
    Word word{std::string{text_.substr(at_, end - at_)}, {at_, end}};
    done_ = at_ = end;
    return word;
}

Word Scanner::quoted() {
    Word word{"", {at_, at_}};
    // Any other backslash stays, so that a path is written as it is anywhere else.
    const bool is_path = sees("\"/");
    for (++at_; at_ < text_.size() && text_[at_] != '"'; ++at_) {
        const char after = text_[at_] == '\\' && at_ + 1 < text_.size() ? text_[at_ + 1] : '\0';
        if (after == '\\' && is_path) word.text += '\\';
        if (after == '"' || after == '\\') ++at_;
        word.text += text_[at_];
    }
    if (at_ == text_.size())
        throw Mistake{{word.span.begin, word.span.begin + 1}, "this quote is never closed"};
    word.span.end = done_ = ++at_;
    return word;
}

void Scanner::fail_expecting(const std::string& what) {
    if (at_end()) throw Mistake{{done_, done_ + 1}, "expected " + what + ", found the end of the query"};
    const std::size_t end = std::max(end_of_letters(text_, at_), at_ + 1);
    throw Mistake{{at_, end}, "expected " + what + ", found " + in_quotes(text_.substr(at_, end - at_))};
}

std::string spelling_of(std::string_view name) {
    if (!name.empty() && std::ranges::all_of(name, is_letter)) return std::string{name};
    std::string text = "\"";
    for (const char c : name) text += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return text + '"';
}

std::string describe(const Mistake& mistake, std::string_view text) {
    constexpr std::size_t most_shown = 100;
    const std::size_t begin = std::min(mistake.span.begin, text.size());
    const std::string_view above = text.substr(0, begin);
    const std::string_view before = above.substr(above.rfind('\n') + 1);
    const std::string_view rest =
        text.substr(begin, text.find_first_of("\r\n", begin) - begin).substr(0, most_shown);
    const std::string lead = printable(before.substr(before.size() - std::min(before.size(), most_shown)));
    const std::size_t width = count_characters(printable(rest.substr(0, mistake.span.end - begin)));

    return "query:" + std::to_string(1 + std::ranges::count(above, '\n')) + ':' +
           std::to_string(1 + count_characters(before)) + ": " + mistake.what() + "\n  " + lead +
           printable(rest) + "\n  " + std::string(count_characters(lead), ' ') + '^' +
           std::string(std::max<std::size_t>(width, 1) - 1, '~');
}

}  // namespace bough::detail::query

#include <bough/framework/text.hpp>

#include <bough/framework/error.hpp>

#include <boost/locale/utf.hpp>

#include <algorithm>

namespace bough {
namespace {

namespace utf = boost::locale::utf;

struct Character {
    utf::code_point code;
    std::size_t length;  ///< In bytes; 1 for a stray byte.
    bool valid;
};

Character first_character(std::string_view text) {
    const char* next = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
    if (code == utf::illegal || code == utf::incomplete)
        return {static_cast<unsigned char>(text[0]), 1, false};
    return {code, static_cast<std::size_t>(next - text.data()), true};
}

/// Controls, line separators, and the marks that reverse the direction of the text after them.
bool disturbs_a_line(utf::code_point code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

std::string escape(utf::code_point code) {
    if (code == '\n') return "\\n";
    if (code == '\r') return "\\r";
    if (code == '\t') return "\\t";
    std::string text = code > 0xff ? "\\u" : "\\x";
    for (int shift = code > 0xff ? 12 : 4; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[code >> shift & 15];
    return text;
}

std::size_t start_of_character(std::string_view text, std::size_t offset) {
    while (offset > 0 && utf::utf_traits<char>::is_trail(text[offset])) --offset;
    return offset;
}

}  // namespace

std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const Character character = first_character(text.substr(offset));
        if (!character.valid) return offset;
        offset += character.length;
    }
    return std::string_view::npos;
}

std::size_t count_characters(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(utf8, utf::utf_traits<char>::is_lead));
}

void require_utf8(std::string_view text, std::string_view what) {
    if (find_invalid_utf8(text) == std::string_view::npos) return;
    throw Error("cannot use " + in_quotes(text) + " as " + std::string{what} + ": it is not valid UTF-8");
}

std::string printable(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.valid && !disturbs_a_line(character.code)) {
            line += text.substr(0, character.length);
        } else {
            line += escape(character.code);
        }
        text.remove_prefix(character.length);
    }
    return line;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kept = 100;
    if (text.size() <= 3 * kept) return '"' + printable(text) + '"';
    return '"' + printable(text.substr(0, start_of_character(text, kept))) + "..." +
           printable(text.substr(start_of_character(text, text.size() - kept))) + '"';
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::uint64_t stable_hash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

}  // namespace bough

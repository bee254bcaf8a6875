#include "encoding.hpp"

#include <bough/framework/error.hpp>

#include <boost/locale/utf.hpp>

#include <iterator>
#include <string_view>

namespace bough::detail {
namespace {

namespace utf = boost::locale::utf;
using namespace std::string_view_literals;

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file_name) {
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        const auto high = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 1 : 0)]);
        units[i] = static_cast<char16_t>(high << 8 | low);
    }
    std::string text;
    for (auto next = units.cbegin(); next != units.cend();) {
        const utf::code_point code = utf::utf_traits<char16_t>::decode(next, units.cend());
        if (code == utf::illegal || code == utf::incomplete || bytes.size() % 2 != 0) {
            throw Error(file_name + ": the text starts like UTF-16 but is not; save it as UTF-8");
        }
        utf::utf_traits<char>::encode(code, std::back_inserter(text));
    }
    return text;
}

}  // namespace

std::string to_utf8(std::string bytes, const std::string& file_name) {
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        throw Error(file_name + ": the text is UTF-32; save it as UTF-8");
    }
    // Without a mark, UTF-16 gives itself away: the first character is ASCII, so one of its bytes is zero.
    const bool big_endian =
        bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
    const bool little_endian =
        bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
    if (big_endian || little_endian) bytes = from_utf16(bytes, big_endian, file_name);
    while (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    return bytes;
}

}  // namespace bough::detail

// Boost maps the digits. Its transform_width could regroup their bits too, but takes three times as long.
#include "base64.hpp"

#include <bough/framework/error.hpp>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>

#include <algorithm>
#include <cstdint>

namespace bough::detail {

namespace dataflow = boost::archive::iterators;

std::string from_base64(std::string text) {
    std::erase_if(text, [](char letter) {
        return letter == '\n' || letter == '\r' || letter == ' ' || letter == '\t';
    });
    const auto refuse = [](std::size_t offset) {
        throw Error("the data is not valid base64 at character " + std::to_string(offset + 1));
    };
    const std::size_t digits = std::min(text.find('='), text.size());
    const bool goes_on_after_padding = text.find_first_not_of('=', digits) != std::string::npos;
    text.resize(digits);
    text.append((4 - digits % 4) % 4, 'A');  // Zeros, to fill the last group.

    std::string bytes(text.size() / 4 * 3, '\0');
    const char* digit = text.data();
    try {
        for (char *byte = bytes.data(), *end = byte + bytes.size(); byte != end;) {
            std::uint32_t group = 0;
            for (int i = 0; i < 4; ++i, ++digit)
                group = group << 6 | *dataflow::binary_from_base64<const char*, int>{digit};
            for (int shift = 16; shift >= 0; shift -= 8) *byte++ = static_cast<char>(group >> shift);
        }
    } catch (const dataflow::dataflow_exception&) {
        refuse(static_cast<std::size_t>(digit - text.data()));
    }
    if (goes_on_after_padding) refuse(digits);
    bytes.resize(digits * 3 / 4);
    return bytes;
}

std::string to_base64(const std::string& bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    char* digit = text.data();
    for (std::string_view rest = bytes; !rest.empty();
         rest.remove_prefix(std::min<std::size_t>(3, rest.size()))) {
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < 3; ++i)
            group = group << 8 | (i < rest.size() ? static_cast<unsigned char>(rest[i]) : 0);
        for (int shift = 18; shift >= 0; shift -= 6) {
            const auto six_bits = static_cast<char>(group >> shift & 63);
            *digit++ = *dataflow::base64_from_binary<const char*>{&six_bits};
        }
    }
    const std::size_t padding = (3 - bytes.size() % 3) % 3;
    text.replace(text.size() - padding, padding, padding, '=');
    return text;
}

}  // namespace bough::detail

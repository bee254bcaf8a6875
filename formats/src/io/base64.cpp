#include "base64.hpp"

#include <bough/framework/error.hpp>

#include <boost/beast/core/detail/base64.hpp>

namespace bough::detail {

namespace base64 = boost::beast::detail::base64;

std::string from_base64(std::string text) {
    std::erase_if(text, [](char letter) {
        return letter == '\n' || letter == '\r' || letter == ' ' || letter == '\t';
    });
    std::string bytes(base64::decoded_size(text.size() + 4), '\0');
    const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
    if (text.find_first_not_of('=', read) != std::string::npos)
        throw Error("the data is not valid base64 at character " + std::to_string(read + 1));
    bytes.resize(written);
    return bytes;
}

std::string to_base64(const std::string& bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    text.resize(base64::encode(text.data(), bytes.data(), bytes.size()));
    return text;
}

}  // namespace bough::detail

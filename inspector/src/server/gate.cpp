#include "gate.hpp"

#include <random>

namespace bough::detail::inspector {
namespace {

std::string random_token() {
    constexpr std::string_view digits = "0123456789abcdef";
    std::random_device entropy;
    std::string token(32, ' ');
    for (char& digit : token) digit = digits[entropy() % digits.size()];
    return token;
}

/// It takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
    if (given.size() != secret.size()) return false;
    int differences = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) differences |= given[i] ^ secret[i];
    return differences == 0;
}

}  // namespace

Gate::Gate(std::uint16_t port)
    : port_suffix_{port == 80 ? "" : ':' + std::to_string(port)},
      query_{"token=" + random_token()},
      url_{"http://127.0.0.1" + port_suffix_ + "/?" + query_} {}

std::string_view Gate::objection_to(const Credentials& request) const {
    // A page from elsewhere may have had its own name resolve to this machine.
    if (request.host != "127.0.0.1" + port_suffix_ && request.host != "localhost" + port_suffix_)
        return "The inspector answers only at 127.0.0.1 or localhost, and its own port.";
    if (request.origin && *request.origin != "http://" + std::string{request.host})
        return "The inspector answers only its own page.";
    if (!is_same_secret(request.query, query_))
        return "The token in the URL is missing or wrong. Each run of the program has a new one.";
    return "";
}

}  // namespace bough::detail::inspector

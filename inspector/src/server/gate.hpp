#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bough::detail::inspector {

/// Lets in only the requests of someone who was given the URL.
class Gate {
public:
    /// Draws a new token.
    explicit Gate(std::uint16_t port);

    const std::string& url() const { return url_; }

    struct Credentials {
        std::string_view query;  ///< What follows the `?`.
        std::string_view host;
        std::optional<std::string_view> origin;
    };

    /// Why the request may not pass; empty if it may.
    std::string_view objection_to(const Credentials& request) const;

private:
    std::string port_suffix_;
    std::string query_;
    std::string url_;
};

}  // namespace bough::detail::inspector

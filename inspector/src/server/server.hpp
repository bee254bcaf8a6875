#pragma once

#include "mailbox.hpp"

#include <memory>

namespace bough::detail::inspector {

/// Serves the page on a thread of its own, and leaves the page's requests in a mailbox.
class Server {
public:
    /// Throws if it cannot listen on that port.
    explicit Server(std::uint16_t port);
    ~Server();

    const std::string& url() const;
    Mailbox& mailbox();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace bough::detail::inspector

#pragma once

#include <memory>

namespace bough {

namespace detail {
struct Link;
}

/// Keeps an observer connected for as long as it lives. Make it a member of whatever the observer uses.
class [[nodiscard]] Connection {
public:
    Connection();
    explicit Connection(std::unique_ptr<detail::Link> link);
    Connection(Connection&& other) noexcept;
    Connection& operator=(Connection&& other) noexcept;
    ~Connection();

    /// False also once the scene is gone.
    bool connected() const;
    void disconnect();

    /// Leaves the observer connected until the scene has ended.
    void release();

private:
    std::unique_ptr<detail::Link> link_;
};

}  // namespace bough

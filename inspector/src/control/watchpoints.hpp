#pragma once

#include <bough/scenegraph/scene.hpp>

#include <optional>
#include <vector>

namespace bough::detail::inspector {

/// A field of the scene. The node goes by its ID, which it keeps through a rewind.
struct FieldAddress {
    std::string node;
    std::string component;
    std::string field;  ///< Empty for the whole component.

    bool operator==(const FieldAddress&) const = default;

    /// `Transform.translation.x`
    std::string dotted() const { return field.empty() ? component : component + '.' + field; }
};

/// The fields at whose change the run pauses.
class Watchpoints {
public:
    struct Watchpoint {
        FieldAddress address;
        std::string label;                 ///< `RigidBody.mass of /ship`
        std::optional<std::string> value;  ///< Empty while the component is not there.
    };

    static constexpr std::size_t most = 32;

    /// Throws if there is no such field, or no room.
    void add(const Scene& scene, const FieldAddress& address);
    void remove(const FieldAddress& address);
    void clear() { list_.clear(); }
    const std::vector<Watchpoint>& list() const { return list_; }

    /// Says which has changed since the last call, if any has.
    std::optional<std::string> check(const Scene& scene);

private:
    std::vector<Watchpoint> list_;
};

}  // namespace bough::detail::inspector

#pragma once

#include <bough/systems/physics/contacts.hpp>

#include <span>

namespace bough::detail::physics {

/// The contacts that one step has begun and ended.
class ContactChanges {
public:
    /// Brings the scene's Contacts up to date, if it keeps any.
    ContactChanges(const Scene& scene, std::span<const Collision> collisions);

    /// Publishes the events, and tells the listeners. The scene must be frozen.
    void report(const Scene& scene) const;

private:
    std::vector<Collision> began_;
    std::vector<Contact> ended_;
};

}  // namespace bough::detail::physics

#pragma once

#include <bough/systems/physics/contacts.hpp>

#include "listeners.hpp"

#include <span>
#include <unordered_set>

namespace bough::detail::physics {

/// Keeps a frozen scene's Contacts up to date through one step, if it has any, and tells of each change.
class ContactTracker {
public:
    /// Ends those that neither collide nor touch any more.
    ContactTracker(const Scene& scene, std::span<const Collision> collisions);

    bool is_beginning_any() const { return !new_pairs_.empty(); }

    /// Begins a contact, unless the two have one.
    void note(const Collision& collision);

private:
    struct EitherWayRound {
        std::size_t operator()(const Contact& contact) const;
        bool operator()(const Contact& a, const Contact& b) const { return a == b || a == b.reversed(); }
    };

    Listeners<ContactListener> listeners_;
    std::unordered_set<Contact, EitherWayRound, EitherWayRound> new_pairs_;
};

}  // namespace bough::detail::physics

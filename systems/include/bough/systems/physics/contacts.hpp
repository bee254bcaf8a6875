// Contacts last from the first collision of two nodes until they part. docs/physics.md explains them.
#pragma once

#include <bough/scenegraph/scene.hpp>
#include <bough/systems/physics/collision.hpp>

#include <boost/describe/class.hpp>

#include <vector>

namespace bough {

/// Two nodes that touch, as one of them sees it. When it ends, either may have been destroyed.
struct Contact {
    Node self;
    Node other;

    Contact reversed() const { return {other, self}; }
    bool operator==(const Contact&) const = default;
};

/// The engines follow contacts only in a scene that has this resource. They add it if there is a
/// ContactListener.
struct Contacts {
    std::vector<Contact> touching{};  ///< Each pair once, oldest first.
};

// Typed events, published once for each pair.
struct ContactBegan : Collision {};
struct ContactEnded : Contact {};

/// A component that derives from this is told of its node's contacts. It may edit the scene as a handler may.
struct ContactListener {
    virtual ~ContactListener() = default;
    virtual void on_contact_begin(const Collision& /*collision*/) {}
    virtual void on_contact_end(const Contact& /*contact*/) {}
};

BOOST_DESCRIBE_STRUCT(Contact, (), (self, other))
BOOST_DESCRIBE_STRUCT(Contacts, (), (touching))

}  // namespace bough

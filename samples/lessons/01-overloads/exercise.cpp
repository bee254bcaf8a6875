// Exercise 1: make show_to reach the overload of inspect for the component's real type. Use no cast.
#include "given.hpp"

struct Component {
    virtual ~Component() = default;
    virtual void show_to(Inspector& inspector) const { inspector.inspect(*this); }
};

struct RigidBody : Component {
    // TODO: what is the static type of *this in the show_to that RigidBody inherits?
};

struct Light : Component {
    // TODO
};

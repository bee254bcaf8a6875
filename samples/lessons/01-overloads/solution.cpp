// Solution 1: the same line three times, and *this has another static type in each.
#include "given.hpp"

struct Component {
    virtual ~Component() = default;
    virtual void show_to(Inspector& inspector) const { inspector.inspect(*this); }
};

struct RigidBody : Component {
    void show_to(Inspector& inspector) const override { inspector.inspect(*this); }
};

struct Light : Component {
    void show_to(Inspector& inspector) const override { inspector.inspect(*this); }
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");

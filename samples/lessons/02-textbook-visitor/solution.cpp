// Solution 2: one new component took an edit to Visitor, and to every class that derives from it.
#include "given.hpp"

struct RigidBody;
struct Spring;

struct Visitor {
    virtual ~Visitor() = default;
    virtual void visit(RigidBody& body) = 0;
    virtual void visit(Spring& spring) = 0;
};

struct Component {
    virtual ~Component() = default;
    virtual void accept(Visitor& visitor) = 0;
};

struct RigidBody : Component {
    int speed = 7;
    void accept(Visitor& visitor) override { visitor.visit(*this); }
};

struct Spring : Component {
    int stretch = 3;
    void accept(Visitor& visitor) override { visitor.visit(*this); }
};

struct Count : Visitor {
    int components = 0;
    void visit(RigidBody& /*body*/) override { ++components; }
    void visit(Spring& /*spring*/) override { ++components; }
};

struct Reset : Visitor {
    void visit(RigidBody& body) override { body.speed = 0; }
    void visit(Spring& spring) override { spring.stretch = 0; }
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");

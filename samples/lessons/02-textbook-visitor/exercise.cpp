// Exercise 2: finish adding Spring. Count must count it, and Reset must set its stretch to zero.
// Start with Spring::accept, let the compiler lead you, and count the classes that you have to edit.
#include "given.hpp"

struct RigidBody;

struct Visitor {
    virtual ~Visitor() = default;
    virtual void visit(RigidBody& body) = 0;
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
    void accept([[maybe_unused]] Visitor& visitor) override {}  // TODO
};

struct Count : Visitor {
    int components = 0;
    void visit(RigidBody& /*body*/) override { ++components; }
};

struct Reset : Visitor {
    void visit(RigidBody& body) override { body.speed = 0; }
};

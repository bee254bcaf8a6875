// Lesson 2: the visitor of the textbooks, with no library.
#include <iostream>
#include <vector>

struct RigidBody;
struct Light;

// [pattern]
struct Visitor {  // Names every type of component.
    virtual ~Visitor() = default;
    virtual void visit(RigidBody& body) = 0;
    virtual void visit(Light& light) = 0;
};

struct Component {
    virtual ~Component() = default;
    virtual void accept(Visitor& visitor) = 0;
};

struct RigidBody : Component {
    int mass = 100;
    void accept(Visitor& visitor) override { visitor.visit(*this); }  // *this is a RigidBody.
};

struct Light : Component {
    int watts = 60;
    void accept(Visitor& visitor) override { visitor.visit(*this); }  // *this is a Light.
};
// [pattern]

// [visitors]
struct Print : Visitor {
    void visit(RigidBody& body) override { std::cout << "a body of " << body.mass << " kg\n"; }
    void visit(Light& light) override { std::cout << "a light of " << light.watts << " W\n"; }
};

struct Weightless : Visitor {
    void visit(RigidBody& body) override { body.mass = 0; }
    void visit(Light& /*light*/) override {}  // Nothing to do, yet it has to be written.
};
// [visitors]

int main() {
    RigidBody body;
    Light light;
    Print print;
    Weightless weightless;

    // [calls]
    const std::vector<Component*> components{&body, &light};
    const std::vector<Visitor*> visitors{&print, &weightless, &print};
    for (Visitor* visitor : visitors) {
        for (Component* component : components) component->accept(*visitor);
    }
    // [calls]
}

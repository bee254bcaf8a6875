// Lesson 1: an overload is chosen by the compiler; an override is chosen when the program runs.
#include <initializer_list>
#include <iostream>
#include <string>

// [types]
struct Component {
    virtual ~Component() = default;
    virtual std::string name() const { return "Component"; }
};

struct RigidBody : Component {
    std::string name() const override { return "RigidBody"; }
};

struct Light : Component {
    std::string name() const override { return "Light"; }
};

void update(const Component& it) { std::cout << "update(Component) got a " << it.name() << '\n'; }
void update(const RigidBody& it) { std::cout << "update(RigidBody) got a " << it.name() << '\n'; }
void update(const Light& it) { std::cout << "update(Light) got a " << it.name() << '\n'; }
// [types]

int main() {
    // [calls]
    const RigidBody body;
    const Light light;
    const Component& same_body = body;

    update(body);
    update(light);
    update(same_body);
    // [calls]

    // A scene keeps components of many types together, so it can only point at their base.
    std::cout << "\nin a loop:\n";
    const std::initializer_list<const Component*> scene{&body, &light};
    for (const Component* component : scene) update(*component);
}

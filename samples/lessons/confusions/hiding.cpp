// A name that a derived class declares hides all the overloads of that name in its base.
#include <iostream>

struct Light {};
struct SpotLight : Light {};

// [hiding]
struct Base {
    void visit(const Light& /*light*/) { std::cout << "Base::visit(Light)\n"; }
    void visit(const SpotLight& /*spot*/) { std::cout << "Base::visit(SpotLight)\n"; }
};

struct Hides : Base {
    void visit(const Light& /*light*/) { std::cout << "Hides::visit(Light)\n"; }
};

struct Keeps : Base {
    using Base::visit;
    void visit(const Light& /*light*/) { std::cout << "Keeps::visit(Light)\n"; }
};

int main() {
    Hides{}.visit(SpotLight{});
    Keeps{}.visit(SpotLight{});
}
// [hiding]

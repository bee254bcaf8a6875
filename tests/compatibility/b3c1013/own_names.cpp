// A program that opens the namespace, and has names of its own that bough uses only in bough::detail.
// Were one of them to become public, this would be ambiguous.
#include <bough/bough.hpp>

#include "expect.hpp"

using namespace bough;

struct Shape {
    int value = 1;
};
struct Member {
    int value = 1;
};
struct Row {
    int value = 1;
};
struct Column {
    int value = 1;
};
struct Change {
    int value = 1;
};
struct Edit {
    int value = 1;
};
struct ComponentType {
    int value = 1;
};
struct Builder {
    int value = 1;
};
struct Affine {
    int value = 1;
};
struct Slot {
    int value = 1;
};
struct TypeInfo {
    int value = 1;
};

int join() { return 1; }
int text() { return 1; }
int freeze() { return 1; }
int printable() { return 1; }

// Lookup by argument must find no rival of these either.
std::string join(const std::vector<std::string>& words, std::string_view between) {
    return words.at(0) + std::string{between};
}
std::string text(Node node) { return node.name(); }
bool freeze(const Scene& scene) { return scene.size() == 1; }
std::string printable(std::string_view words) { return std::string{words}; }

template <class... Ts>
int sum_as_components(Node node) {
    return (node.add<Ts>()->value + ...);
}

int main() {
    using released::expect;
    const Scene scene;
    const Node node = scene.root().create_child("own");

    expect(sum_as_components<Shape, Member, Row, Column, Change, Edit, ComponentType, Builder, Affine, Slot,
                             TypeInfo>(node) == 11);
    for (int (*own)() : std::array<int (*)(), 4>{join, text, freeze, printable}) expect(own() == 1);
    expect(join({text(node)}, printable("!")) == "own!" && freeze(scene));
}

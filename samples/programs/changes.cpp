// The code of docs/changes.md.
#include <bough/bough.hpp>

#include <iostream>

struct Health {
    int points = 100;
};

int main() {
    const bough::Scene scene;
    const bough::Node orc = scene.root().create_child("orc").add<Health>().node();
    const bough::Node elf = scene.root().create_child("elf").add<Health>().node();

    // [reading]
    using Kind = bough::SceneEdit::Kind;
    bough::ChangeReader reader{scene};
    reader.watch_edits({Kind::reparented});
    reader.watch_writes<Health>();
    reader.mark_read();  // Or the components that are there already would count as written.

    elf.set_parent(orc);
    orc.get<Health>()->points -= 30;

    const bough::SceneChanges changes = reader.read();
    for (const bough::SceneEdit& edit : changes.edits)
        std::cout << edit.node.name() << " has moved from " << edit.other.path() << '\n';
    for (const bough::Node node : changes.written)
        std::cout << node.name() << " has " << node.get<const Health>()->points << " points\n";
    // [reading]
}

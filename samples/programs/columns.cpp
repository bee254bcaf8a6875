// The code of docs/columns.md.
#include <bough/bough.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include <iostream>
#include <vector>

struct Opacity {
    float own = 1;
    float in_effect = 1;
};

// [fading]
/// Multiplies each Opacity by those above it.
void fade(bough::Node from) {
    using namespace bough::columnar;
    const auto opacities = SceneView{from}.column<Opacity>();
    std::vector<float> above{1};  // By depth.

    with_subtree_rows(from, {}, [&](const SubtreeRows& rows) {
        for (const Run& run : rows.runs()) {
            for (Row row = run.begin; row < run.end; ++row) {
                above.resize(1 + (rows.depths()[row] + run.depth_shift));
                above.push_back(above.back());
                if (!opacities.shows(row)) continue;
                opacities.at(row).in_effect = above.back() *= opacities.at(row).own;
                opacities.mark_written(block_of(row), mask_of(row));
            }
        }
    });
}
// [fading]

int main() {
    const bough::Scene scene;
    const bough::Node menu = scene.root().create_child("menu").add<Opacity>(0.5F).node();
    scene.root().create_child("score").add<Opacity>();
    menu.create_child("row").create_child("button").add<Opacity>(0.5F);

    fade(scene.root());

    for (const bough::Node node : bough::entities_with<Opacity>(scene))
        std::cout << node.path() << ' ' << node.get<const Opacity>()->in_effect << '\n';
}

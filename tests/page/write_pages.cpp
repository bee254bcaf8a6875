// Writes the pages that explain.test.mjs opens, into the folder given.
#include <bough/bough.hpp>

#include <stdexcept>

namespace page_test {

using namespace bough;
using Path = std::filesystem::path;

struct Light : Visitable<Light> {
    int lumens = 1;
};
BOOST_DESCRIBE_STRUCT(Light, (), (lumens))

struct Spot : Visitable<Spot, Light> {};
BOOST_DESCRIBE_STRUCT(Spot, (Light), ())

struct Brighten : Visitor<Brighten, Light> {
    void apply(Light& light) { light.lumens *= 2; }
};

/// Does to each lit node what its name says.
struct Editor : Visitor<Editor, const Light> {
    void apply(const Light& /*light*/, Visit& at) {
        const Node node = at.node();
        if (node.name() == "spawns") node.create_child("spawned");
        if (node.name() == "moves") node.set_parent(node.find("/spawns"));
        if (node.name() == "dies") node.destroy();
        if (node.name() == "prunes") at.prune();
        if (node.name() == "stops") at.stop();
        if (node.name() == "throws") throw std::runtime_error("as asked");
    }
};

Scene lights(const std::vector<std::string>& names) {
    Scene scene;
    for (const std::string& name : names) scene.root().create_child(name).add<Light>();
    return scene;
}

void write_dispatch(const Path& file) {
    const Scene scene = lights({"lamp"});
    scene.at("/lamp").create_child("stone").add<RigidBody>(5.0F);
    scene.root().create_child("torch").add<Spot>();
    explain(scene.root(), Brighten{}, file);
}

void write_edits(const Path& file, std::size_t bystanders) {
    const Scene scene = lights({"spawns", "moves", "dies", "prunes", "stops"});
    for (std::size_t i = 0; i < bystanders; ++i) scene.root().create_child("bystander");
    explain(scene.root(), Editor{}, file);
}

void write_failure(const Path& file) {
    const Scene scene = lights({"fine", "throws"});
    try {
        explain(scene.root(), Editor{}, file);
    } catch (const std::runtime_error&) {
        return;  // The page has been written.
    }
}

void write_motion(const Path& file) {
    const Scene scene;
    const Node cart = scene.root().create_child("cart");
    cart.add<Transform>(glm::vec3{0}, glm::angleAxis(glm::radians(90.0F), glm::vec3{0, 1, 0}), glm::vec3{2});
    cart.add<Velocity>(glm::vec3{3, 0, 0});
    cart.create_child("flag").add<Transform>(glm::vec3{1, 0, 0});
    explain(scene.root(), MovementSystem{}, file, {.traversal = {.dt = 1}, .frames = 2});
}

void write_markup(const Path& file) {
    const Scene scene = lights({"</script><script>window.ran = 1</script>", "<!--<script>",
                                "<b>bold</b> &amp; \"é\" \\", "/* script */"});
    explain(scene.root(), Brighten{}, file, {.title = "</title><i>title</i>"});
}

void write_unnamed(const Path& file) {
    const Scene scene = lights({"", ""});
    for (const Node node : scene.root().children())
        node.add<Bounds>();  // That visit comes first, and is skipped.
    explain(scene.root(), Brighten{}, file);
}

void write_matrix(const Path& file) {
    const Scene scene;
    scene.root().create_child("crate").add<Transform>(glm::vec3{7, 8, 9}).node().add<WorldTransform>();
    explain(scene.root(), TransformSystem{}, file);
}

void write_crowd(const Path& file, std::size_t groups, const ExplainOptions& options) {
    const Scene scene;
    for (std::size_t g = 0; g < groups; ++g) {
        const Node group = scene.root().create_child("group" + std::to_string(g));
        for (int i = 0; i < 100; ++i) {
            const Node node = group.create_child("n" + std::to_string(i));
            node.add<Transform>(glm::vec3{g, i, 0});
            node.add<Velocity>(glm::vec3{1, 0, 0});
        }
    }
    explain(scene.root(), MovementSystem{}, file, options);
}

}  // namespace page_test

int main(int argc, char** argv) {
    using namespace page_test;
    if (argc != 2) return 2;
    const Path folder = argv[1];

    write_dispatch(folder / "dispatch.html");
    write_edits(folder / "edits.html", 0);
    write_edits(folder / "edits-in-a-crowd.html", 300);
    write_failure(folder / "failure.html");
    write_motion(folder / "motion.html");
    write_markup(folder / "markup.html");
    write_unnamed(folder / "unnamed.html");
    write_matrix(folder / "matrix.html");
    write_crowd(folder / "large.html", 50, {.traversal = {.dt = 1}, .frames = 2});
    write_crowd(folder / "limited.html", 1, {.max_steps = 30, .max_nodes = 12});
    write_crowd(folder / "empty.html", 0, {});
}

#include "targets.hpp"

#include "support/field_types.hpp"
#include "support/files.hpp"
#include "support/old_saves.hpp"

#include <bough/formats/diff.hpp>
#include <bough/formats/tables.hpp>
#include <bough/query/query.hpp>

#include <chrono>
#include <set>
#include <unordered_map>

namespace fuzz {
namespace {

using namespace bough;

/// One field of each kind that no built-in component has.
struct Everything {
    std::map<std::string, std::variant<int, std::vector<bool>, field_types::Attack>> choices;
    std::unordered_map<Node, std::optional<Node>> pairs;
    std::multiset<int> numbers;
    std::tuple<glm::ivec2, glm::dmat2, std::chrono::milliseconds> tuple;
    std::unique_ptr<field_types::Link> chain;
    std::vector<Ref<Everything>> others;
    field_types::Code code;
    field_types::Sprite sprite;
};
BOOST_DESCRIBE_STRUCT(Everything, (), (choices, pairs, numbers, tuple, chain, others, code, sprite))

void add_own_types(Registry& registry) {
    registry.add<Everything>();
    registry.add<old_saves::Knight>();
}

void ignore(const std::string& /*warning*/) {}

void require(bool holds, const std::string& promise) {
    if (!holds) throw std::logic_error(promise);
}

/// Refusal with an Error is always allowed.
template <class Action>
bool attempt(const Action& action) {
    try {
        action();
        return true;
    } catch (const Error&) {
        return false;
    }
}

void require_round_trip(const Scene& scene, bool lenient = false) {
    std::string first;
    if (!attempt([&] { first = support::saved(scene.root()); })) return;
    Scene again;
    add_own_types(again.registry());
    try {
        support::load_text(first, again.root(), {.on_warning = ignore, .lenient = lenient});
    } catch (const Error& error) {
        require(false, "what was saved must load, but: " + std::string{error.what()} + '\n' + first);
    }
    require(support::saved(again.root()) == first, "loading and saving must give the same bytes:\n" + first);
    diff(scene.root(), again.root());
}

void use(Scene& scene) {
    require_round_trip(scene);
    std::ostringstream output;
    print_tree(scene.root(), output);
    if (std::stringstream glb; attempt([&] { write_glb(scene.root(), glb, {ignore}); })) {
        Scene again;
        add_own_types(again.registry());
        attempt(
            [&] { load(glb, again.root(), {.on_warning = ignore, .limits = {.decoded_bytes = 1 << 20}}); });
    }
    attempt([&] { write_csv(scene.root(), output, {ignore}); });
    for (const char* system : {"animation", "dynamics", "transform", "bounds", "camera", "simple-physics",
                               "platformer-physics", "discrete-physics"})
        attempt([&] { traverse(scene.root(), *scene.registry().make_system(system), {.dt = 0.25F}); });
    attempt([&] { pick(scene.root(), {{0.1F, 0.1F, 9}, {0, 0, -1}}); });
}

void use_unrecognized(Scene& scene) {
    require_round_trip(scene, true);
    attempt([&] {
        std::istringstream file{support::saved(scene.root())};
        History history{scene};
        restore(file, scene, {.on_warning = ignore, .lenient = true});
        history.go_to(0);
    });
    guess_unrecognized_types(scene);
}

bool load_as(const char* name, const std::string& input, bool lenient = false) {
    static const support::ScratchFolder folder;
    static const Registry known = [] {
        Registry registry;
        register_builtins(registry);
        add_own_types(registry);
        return registry;
    }();
    Scene scene{known};
    const LoadOptions options{.on_warning = ignore,
                              .report_unread = true,
                              .limits = {.decoded_bytes = 1 << 18},
                              .lenient = lenient};
    if (attempt([&] { load(folder.write(name, input), scene.root(), options); })) {
        lenient ? use_unrecognized(scene) : use(scene);
        return true;
    }
    require(scene.size() == 0, "a load that fails must add no node");
    return false;
}

/// The first line is a path to look for, and each line is a node's name; one that starts with a space goes
/// deeper.
bool find_paths(const std::string& input) {
    const Scene scene;
    std::istringstream lines{input};
    Node last = scene.root();
    for (std::string name; scene.size() < 50 && std::getline(lines, name);)
        attempt([&] { last = (name.starts_with(' ') ? last : scene.root()).create_child(name); });
    for (const Node node : scene.root().descendants())
        require(scene.find(node.path()) == node, "a node's path must lead to it");

    const std::string path = input.substr(0, input.find('\n'));
    const bool found = attempt([&] { scene.at(path); });
    require(found == static_cast<bool>(scene.find(path)), "at and find must agree");
    return found;
}

bool ask(const std::string& input) {
    static const Scene scene = [] {
        Scene made;
        support::load_text(R"({"bough": 1,
            "types": {"Ship": {}, "Fuel": {"litres": "f32", "count": "i64", "label": "string", "on": "bool", "from": "node"},
                      "DockedTo": "exclusive relation", "Allied": "symmetric relation"},
            "nodes": [{"name": "mars", "components": {"Transform": {}}, "relations": {"Allied": ["a"]}, "children": [
                {"name": "a", "components": {"Ship": {}, "Fuel": {"count": 9223372036854775807, "from": "b"}}, "relations": {"DockedTo": ["mars"]}},
                {"name": "b", "components": {"Ship": {}, "Fuel": {"litres": "NaN", "count": 2, "label": "x"}}, "relations": {"DockedTo": ["a"]}}]}]})",
                           made.root());
        return made;
    }();
    return attempt([&] {
        Query query{scene, input, {.query_terms = 8}};  // More could ask for billions of rows.
        attempt([&] { query.bind_text("p", "1"); });
        std::ostringstream output;
        write_json(query.table(), output);
        require(query.rows().size() == query.count(), "count must be the number of rows");
        query.explain();
    });
}

}  // namespace

const std::map<std::string, Target>& targets() {
    static const std::map<std::string, Target> all{
        {"scene", [](const std::string& input) { return load_as("input.json", input); }},
        {"lenient", [](const std::string& input) { return load_as("input.json", input, true); }},
        {"gltf", [](const std::string& input) { return load_as("input.gltf", input); }},
        {"tiled", [](const std::string& input) { return load_as("input.tmx", input); }},
        {"csv", [](const std::string& input) { return load_as("input.csv", input); }},
        {"path", find_paths},
        {"query", ask}};
    return all;
}

}  // namespace fuzz

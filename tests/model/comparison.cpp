#include "pair.hpp"

#include <algorithm>

namespace model {
namespace {

using bough::Node;

/// The model's matrices are all of whole numbers.
bool is_about(const glm::mat4& actual, const glm::mat4& expected) {
    for (int column = 0; column < 4; ++column) {
        if (!(glm::distance(actual[column], expected[column]) < 0.1F)) return false;
    }
    return true;
}

void compare_family(const Pair& pair, Node node, const Twin& twin) {
    auto expected = twin.children.begin();
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (child == pair.padding) continue;
        require(expected != twin.children.end() && child == pair.nodes.at(*expected), "the children's order");
        ++expected;
        require(child.parent() == node, "a parent");
    }
    require(expected == twin.children.end(), "the number of children");
}

void compare_values(Node node, const Twin& twin) {
    const auto count = node.try_get<const Count>();
    const auto label = node.try_get<const Label>();
    require(count ? twin.count == count->value : !twin.count, "a Count");
    require(label ? twin.label == label->text : !twin.label, "a Label");
    require(node.has<bough::Transform>() == twin.local.has_value(), "having a Transform");
    require(node.enabled() == twin.enabled, "being enabled");
    require(twin.id.empty() ? node.id().starts_with('#') : node.id() == twin.id, "an ID");
    require(node.scene().find_id(node.id()) == node, "finding by ID");
}

void compare_links(const Pair& pair, Key key, int relation) {
    const Node node = pair.nodes.at(key);
    std::vector<Node> targets;
    for (const Key target : pair.naive.targets(key, relation)) targets.push_back(pair.nodes.at(target));
    const bough::NodeRange actual = bough::targets(node, relation_names.at(relation));
    require(std::ranges::equal(actual, targets), "a relation's targets");
    const auto ends_here = [&](const Link& link) { return link.relation == relation && link.target == key; };
    require(std::cmp_equal(bough::sources(node, relation_names.at(relation)).size(),
                           std::ranges::count_if(pair.naive.links, ends_here)),
            "a relation's sources");
}

}  // namespace

void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(std::string{"the scene and the model differ in "} + what);
}

Key Pair::key_of(Node node) const {
    const auto found = std::ranges::find_if(nodes, [&](const auto& entry) { return entry.second == node; });
    return found != nodes.end() ? found->first : -1;
}

void Pair::compare() const {
    const std::size_t idle = padding ? 1 + bough::detail::smallest_per_column_scene : 0;
    require(scene.size() + 1 == naive.twins.size() + idle, "size");
    const std::optional<NaiveScene> future =
        waiting.empty() ? std::nullopt : std::optional{after(naive, waiting)};
    for (const auto& [key, node] : nodes) {
        require(node.alive() == naive.has(key), "being alive");
        if (!node) continue;
        const Twin& twin = naive.twins.at(key);
        compare_family(*this, node, twin);
        compare_values(node, twin);
        for (int relation = 0; relation < std::ssize(relation_names); ++relation)
            compare_links(*this, key, relation);
        const std::string path = naive.path(key);
        require(node.path() == path && scene.find(path) == node, "a path");
        require(is_about(bough::world_matrix(node), naive.world(key)), "a world matrix");
        require(node.doomed() == (future && !future->has(key)), "being doomed");
    }
    for (const auto& [key, ref] : refs) {
        const bool lives = naive.has(key) && naive.twins.at(key).count;
        require(ref ? lives && naive.twins.at(key).count == ref->value : !lives, "a Ref");
    }
}

void Pair::compare_world_transforms() const {
    for (const auto& [key, twin] : naive.twins) {
        if (!naive.is_active(key)) continue;
        const auto world = nodes.at(key).try_get<const bough::WorldTransform>();
        require(world ? twin.local && is_about(world->matrix(), naive.world(key)) : !twin.local,
                "a WorldTransform");
    }
}

}  // namespace model

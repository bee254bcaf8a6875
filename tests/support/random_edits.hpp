#pragma once

#include <bough/bough.hpp>

#include <map>
#include <random>
#include <unordered_set>

namespace support {

struct Purse {
    int coins = 0;
    std::map<std::string, int> gems{};
};
BOOST_DESCRIBE_STRUCT(Purse, (), (coins, gems))

struct Quest {
    bough::Node goal;
    std::unordered_set<bough::Node> met{};
    bough::Ref<Purse> payer{};
};
BOOST_DESCRIBE_STRUCT(Quest, (), (goal, met, payer))

/// Every kind of edit and of write, on a scene of a few dozen nodes.
class RandomEditor {
public:
    RandomEditor(bough::Scene& scene, unsigned seed) : scene_{scene}, random_{seed} {
        scene.registry().add<Purse>();
        scene.registry().add<Quest>();
        define_component(scene.registry(), "Mark", {{"text", "string"}, {"on", "node"}});
        define_relation(scene.registry(), relations[0]);
        define_relation(scene.registry(), relations[1], {.exclusive = true});
        define_relation(scene.registry(), relations[2], {.symmetric = true});
        define_relation(scene.registry(), relations[3], {.exclusive = true, .symmetric = true});
    }

    std::size_t below(std::size_t end) { return random_() % end; }

    /// Some of them in mid-traversal.
    void edit(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            const auto edit_once = [&] {
                below(2) == 0 ? edit_tree(any(), any()) : edit_contents(any(), any());
            };
            below(5) > 0 ? edit_once() : scene_.freeze([&] {
                edit_once();
                edit_once();
            });
        }
    }

private:
    static constexpr std::array relations{"Likes", "Docked", "Allied", "Married"};

    bough::Node any() {
        std::vector<bough::Node> nodes{scene_.root()};
        for (const bough::Node node : scene_.root().descendants()) nodes.push_back(node);
        return nodes[below(nodes.size())];
    }

    std::string word() { return {static_cast<char>('a' + below(6))}; }

    void edit_tree(bough::Node node, bough::Node other) {
        const bool is_crowded = scene_.size() > 40;
        const bough::Node sibling = node.next_sibling();
        const std::string id = word();
        switch (below(10)) {
            case 0: return node.parent() && (is_crowded || below(2) == 0) ? node.destroy() : void();
            case 1: return node.can_move_to(other) ? node.set_parent(other) : void();
            case 2:
                return sibling && !scene_.frozen() ? sibling.move_before(node.parent().first_child())
                                                   : void();
            case 3:
                return node.sort_children([](bough::Node a, bough::Node b) { return a.name() < b.name(); });
            case 4: return node.set_name(id);
            case 5: return is_free(id) ? node.set_id(id) : void();
            case 6: return node.parent() && !is_crowded ? void(clone(node, other)) : void();
            case 7: return node.set_enabled(below(3) > 0);
            default: node.create_child(id);
        }
    }

    void edit_contents(bough::Node node, bough::Node other) {
        const auto purse = node.try_get<Purse>();
        const std::string text = word();
        switch (below(14)) {
            case 0: return void(node.add<Purse>(static_cast<int>(below(3))));
            case 1: return void(node.remove<Purse>());
            case 2: return purse ? void(++purse->gems[text]) : void();
            case 3: return purse ? purse.set_name(text) : void();
            case 4:
                return purse && is_free(text) ? (below(2) == 0 ? purse.set_id(text) : void(purse.id()))
                                              : void();
            case 5: return void(node.add(Quest{other, {any(), any()}, other.try_get<Purse>()}));
            case 6: return scene_.each<Purse>([&](Purse& one) { one.coins += one.coins % 2; });
            case 7: return void(add_component(node, "Mark").set("text", text).set("on", other));
            case 8: return void(node.add<bough::Transform>(glm::vec3{static_cast<float>(below(9))}));
            case 9: return scene_.frozen() ? void() : traverse(scene_.root(), transforms_);
            case 10: return void(unrelate(node, relations[0], other));
            case 11: return node.add<bough::RigidBody>() ? traverse(other, bough::GravitySystem{}) : void();
            default: relate(node, relations[below(relations.size())], other);
        }
    }

    bool is_free(const std::string& id) const {
        return std::ranges::none_of(scene_.registry().find_all(id),
                                    [&](const auto& entry) { return entry.id == id; });
    }

    bough::Scene& scene_;
    std::mt19937 random_;
    bough::TransformSystem transforms_;
};

}  // namespace support

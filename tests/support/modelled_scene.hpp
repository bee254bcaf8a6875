#pragma once

#include "support/matrices.hpp"
#include "support/probes.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

namespace support {

/// A scene beside a naive model of it. Each random edit is made to both.
class ModelledScene {
public:
    using Index = std::size_t;

    /// What the model holds for one node. Twins keep their index, dead or alive; the root's is 0.
    struct Twin {
        bough::Node node;
        Index parent = 0;
        bool alive = true;
        std::vector<Index> children{};
        std::optional<int> count{};
        std::optional<int> grams{};
        std::optional<bough::Transform> transform{};
    };

    struct Place {
        Index index;
        std::size_t depth;
        glm::mat4 world;
    };

    ModelledScene(unsigned seed, std::size_t size) : random_{seed} {
        twins_.push_back({scene_.root()});
        while (scene_.size() < size) create(any());
    }

    const bough::Scene& scene() const { return scene_; }
    const std::vector<Twin>& twins() const { return twins_; }
    std::size_t below(std::size_t limit) { return random_() % limit; }

    /// A living twin.
    Index any() {
        Index index = below(twins_.size());
        while (!twins_[index].alive) index = below(twins_.size());
        return index;
    }

    /// The model changes at once. Edits that wait take effect in order, so the two agree afterwards.
    void edit() {
        const Index index = any();
        switch (below(10)) {
            case 0:
            case 1: return create(index);
            case 2: return destroy(index);
            case 3:
            case 4: return move(index, any());
            case 5: return move_to_front(index);
            case 6: return set_count(index);
            case 7: return set_weight(index);
            case 8: return set_transform(index);
            default: return strip(index);
        }
    }

    /// To be called when no edit is waiting any more.
    void settle() { awaiting_child_.clear(); }

    std::vector<Place> pre_order() const {
        std::vector<Place> places;
        descend({0, 0, glm::mat4{1}}, places);
        return places;
    }

private:
    void descend(Place place, std::vector<Place>& places) const {
        const Twin& twin = twins_[place.index];
        if (twin.transform) place.world *= matrix_of(*twin.transform);
        places.push_back(place);
        for (const Index child : twin.children) descend({child, place.depth + 1, place.world}, places);
    }

    std::vector<Index> subtree(Index top) const {
        std::vector<Index> found{top};
        for (std::size_t i = 0; i < found.size(); ++i) {
            const std::vector<Index>& children = twins_[found[i]].children;
            found.insert(found.end(), children.begin(), children.end());
        }
        return found;
    }

    void create(Index parent) {
        if (awaiting_child_.contains(parent))
            return;  // It would overtake the move, which the model has made.
        const Index index = twins_.size();
        twins_.push_back({twins_[parent].node.create_child(), parent});
        twins_[parent].children.push_back(index);
        if (below(50) != 0) set_count(index);
        if (below(2) != 0) set_weight(index);
        if (below(50) != 0) set_transform(index);
    }

    void destroy(Index top) {
        const std::vector<Index> doomed = subtree(top);
        if (top == 0 || doomed.size() > 8) return;  // Keeps the scene near its first size.
        twins_[top].node.destroy();
        std::erase(twins_[twins_[top].parent].children, top);
        for (const Index index : doomed) twins_[index].alive = false;
    }

    void move(Index index, Index parent) {
        Twin& twin = twins_[index];
        if (std::ranges::count(subtree(index), parent) > 0) {
            EXPECT_THROW(twin.node.set_parent(twins_[parent].node), bough::Error);
            return;
        }
        twin.node.set_parent(twins_[parent].node);
        awaiting_child_.insert(parent);
        std::erase(twins_[std::exchange(twin.parent, parent)].children, index);
        twins_[parent].children.push_back(index);
    }

    void move_to_front(Index index) {
        if (index == 0) return;
        std::vector<Index>& siblings = twins_[twins_[index].parent].children;
        twins_[index].node.move_before(twins_[siblings.front()].node);
        std::erase(siblings, index);
        siblings.insert(siblings.begin(), index);
    }

    int number() { return static_cast<int>(below(1'000'000)); }
    float fraction() { return static_cast<float>(below(1000)) / 1000; }

    void set_count(Index index) { twins_[index].node.add<Count>(twins_[index].count.emplace(number())); }
    void set_weight(Index index) { twins_[index].node.add<Weight>(twins_[index].grams.emplace(number())); }

    void set_transform(Index index) {
        const glm::vec3 offset{fraction(), fraction(), fraction()};
        const glm::vec3 axis{1, fraction(), fraction()};
        const glm::quat rotation = turn(fraction(), axis);
        const glm::vec3 scale{0.9F + fraction() / 5, 1, 1};
        twins_[index].node.add(twins_[index].transform.emplace(offset, rotation, scale));
    }

    void strip(Index index) {
        Twin& twin = twins_[index];
        switch (below(3)) {
            case 0: return remove<Count>(twin.node, twin.count);
            case 1: return remove<Weight>(twin.node, twin.grams);
            default: return remove<bough::Transform>(twin.node, twin.transform);
        }
    }

    template <class T, class Value>
    static void remove(bough::Node node, std::optional<Value>& modelled) {
        node.remove<T>();
        modelled.reset();
    }

    std::mt19937 random_;
    bough::Scene scene_;
    std::vector<Twin> twins_;
    std::set<Index> awaiting_child_;
};

}  // namespace support

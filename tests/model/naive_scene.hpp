#pragma once

#include <bough/scenegraph/options.hpp>

#include <glm/mat4x4.hpp>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace model {

/// A node's number, which is never reused. The root's is 0.
using Key = int;

constexpr std::array<const char*, 3> relation_names{"Likes", "Owns", "Knows"};
constexpr int exclusive = 1;
constexpr int symmetric = 2;

struct Twin {
    Key parent = -1;
    std::string name{};
    std::string id{};  ///< Empty for an automatic one.
    std::vector<Key> children{};
    std::optional<int> count{};
    std::optional<std::string> label{};
    std::optional<glm::mat4> local{};
    bool enabled = true;
};

struct Link {
    int relation;
    Key source;
    Key target;

    bool operator==(const Link&) const = default;
};

/// What a scene is, written for plainness alone. It shares no code with the library.
struct NaiveScene {
    std::map<Key, Twin> twins{{0, {}}};
    std::vector<Link> links;
    Key next_key = 1;

    Key create(Key parent, const std::string& name);
    Key clone(Key original, Key parent);
    void destroy(Key key);
    void move(Key key, Key parent);
    void move_in_place(Key key, Key parent);
    void move_beside(Key key, Key sibling, bool after);
    void sort_by_name(Key parent);
    void relate(Link link);
    void unrelate(Link link);

    bool has(Key key) const { return twins.contains(key); }
    bool is_below(Key key, Key top) const;  ///< Or is it.
    bool is_active(Key key) const;          ///< It and all above it are enabled.
    std::vector<Key> subtree(Key top) const;

    /// The nodes whose components a traversal visits, if it prunes on entering those that `prunes` picks.
    std::vector<Key> visits(Key top, bough::Order order, const std::function<bool(Key)>& prunes) const;

    std::string path(Key key) const;
    glm::mat4 world(Key key) const;
    std::vector<Key> targets(Key source, int relation) const;
};

/// An edit that waits for the outermost traversal to end.
struct WaitingEdit {
    Key target;
    std::function<void(NaiveScene&)> apply;
    const void* removes = nullptr;  ///< Stands for the type, if this removes a component.
};

NaiveScene after(NaiveScene scene, const std::vector<WaitingEdit>& edits);

}  // namespace model

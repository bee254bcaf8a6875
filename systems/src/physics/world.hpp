#pragma once

#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/scene.hpp>

#include "spatial_hash.hpp"
#include "tile_field.hpp"

#include <glm/mat2x2.hpp>

namespace bough::detail::physics {

/// What a collider is, apart from where.
struct Nature {
    Node node;
    std::uint32_t layers = 1;
    std::uint32_t mask = ~std::uint32_t{0};
    bool wall = false;
    bool one_way = false;
    bool ladder = false;
    bool solid = false;
    bool tiles = false;
    Point shift{0};  ///< How far it has moved since the step began.

    bool meets(const Nature& other) const { return (layers & other.mask) != 0 && (other.layers & mask) != 0; }
};

/// The space of a node's parent, seen in the world's XY plane.
struct ParentSpace {
    glm::dmat2 axes{1};
    Point origin{0};

    ParentSpace() = default;
    /// For a child at that depth along Z.
    ParentSpace(const glm::mat4& world, double z)
        : axes{Point{world[0]}, Point{world[1]}}, origin{Point{world[3]} + Point{world[2]} * z} {}

    /// Throws if that space is flat.
    Point local_direction(Point direction, Node child) const;
};

struct Body : Nature {
    Figure figure;
    ParentSpace space;
    Point offset{0};         ///< Of the figure from its node's origin.
    std::uint32_t turn = 0;  ///< From 1, in the order in which this step has moved them.
};

[[noreturn]] void refuse_body(Node node, const std::string& reason);

/// A scene's colliders and tiles as the broad phase holds them. It follows the scene's change feed.
class World {
public:
    explicit World(const Scene& scene);

    /// Brought up to date. With `within_step`, what has moved since is taken to have travelled there.
    static World& of(Node any_node, bool within_step = false);

    /// Null if the node has no Collider, or is switched off.
    Body* body_of(Node node);

    /// Ends a step.
    void forget_motion();
    void note_turn(Body& body, std::uint32_t turn);

    /// These call `use(nature, figure)` for at least those that meet the area.
    template <class Use>
    void find_walls(const Area& area, const Use& use) const {
        walls_.find(area, [&](SpatialHash::Id id) { use(bodies_[id], bodies_[id].figure); });
        find_tiles(area, true, use);
    }
    template <class Use>
    void find_all(const Area& area, const Use& use) const {
        find_walls(area, use);
        find_movers(area, [&](const Body& body) { use(body, body.figure); });
        find_tiles(area, false, use);
    }

    /// Calls `use(body)` for those that are no walls and have been in the area during this step.
    template <class Use>
    void find_movers(const Area& area, const Use& use) const {
        movers_.find(area, [&](SpatialHash::Id id) { use(bodies_[id]); });
    }

private:
    struct Layer {
        Nature nature;
        Node map;
        TileField field;
    };

    /// What is known of the parent that was last asked about. Siblings come in runs.
    struct Parent {
        Slot slot = no_slot;
        glm::mat4 world{1};
        bool enabled = true;
    };

    template <class Use>
    void find_tiles(const Area& area, bool walls, const Use& use) const {
        for (const Layer& layer : layers_) {
            if (layer.nature.wall == walls)
                layer.field.find(area, [&](const Figure& tile) { use(layer.nature, tile); });
        }
    }

    void catch_up(bool within_step);
    void drop_destroyed();
    RowSet changed_rows();
    void refresh_below(Slot top, RowSet& done, bool within_step);
    void refresh_body(Slot slot, bool within_step);
    void refresh_layer(Slot slot);
    void drop_body(Slot slot);
    bool is_enabled(Slot slot);
    Nature nature_of(Slot slot) const;

    template <class T>
    const T* part(Slot slot) const {
        return scene_.column<const T>().find(scene_.row(slot));
    }

    static constexpr SpatialHash::Id no_body = ~SpatialHash::Id{0};

    SceneView scene_;
    std::vector<Body> bodies_;
    std::vector<SpatialHash::Id> body_of_slot_;
    std::vector<SpatialHash::Id> spare_bodies_;
    std::vector<SpatialHash::Id> in_motion_;
    SpatialHash walls_;
    SpatialHash movers_;
    std::vector<Layer> layers_;

    ChangeReader changes_;
    ChangeReader tile_changes_;  ///< Apart, since only they call for reading a layer's tiles again.
    Parent parent_;
};

}  // namespace bough::detail::physics

#pragma once

#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/scene.hpp>

#include "body.hpp"
#include "tile_field.hpp"

namespace bough::detail::physics {

/// A scene's colliders and tiles as the broad phase holds them. It follows the scene's change feed.
class World {
public:
    explicit World(const Scene& scene);

    /// Brought up to date. With `within_step`, what has moved since is taken to have travelled there.
    static World& of(Node any_node, bool within_step = false);

    /// Null if the node has no Collider, is switched off, or is scaled to nothing.
    Body* body_of(Node node);

    /// Within a step: takes note that a mover has moved all that is below it. Returns whether a wall is among
    /// that.
    bool move_descendants(Node mover);
    /// Whether any wall has moved within this step.
    bool has_moving_walls() const { return has_moving_walls_; }

    /// Ends a step.
    void forget_motion();
    void note_turn(Body& body, std::uint32_t turn);

    /// Calls `use(nature, figure)` for at least those that the seeker can meet, and that are in the area or
    /// have been during this step. The `use` of these three must not search.
    template <class Use>
    void find_walls(const Area& area, const Nature& seeker, const Use& use) const {
        walls_.find(area, &seeker.filter, [&](SpatialHash::Id id) {
            if (bodies_[id].meets(seeker)) use(bodies_[id], bodies_[id].figure);
        });
        for (const Layer& layer : layers_) {
            if (layer.nature.wall && layer.nature.meets(seeker)) find_tiles(area, layer, use);
        }
    }

    /// The same for those that are no walls, with `use(body)`.
    template <class Use>
    void find_movers(const Area& area, const Nature& seeker, const Use& use) const {
        movers_.find(area, &seeker.filter, [&](SpatialHash::Id id) {
            if (bodies_[id].meets(seeker)) use(bodies_[id]);
        });
    }

    /// The same for all, whatever their layers.
    template <class Use>
    void find_all(const Area& area, const Use& use) const {
        for (SpatialHash* hash : {&walls_, &movers_})
            hash->find(area, nullptr, [&](SpatialHash::Id id) { use(bodies_[id], bodies_[id].figure); });
        for (const Layer& layer : layers_) find_tiles(area, layer, use);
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
    static void find_tiles(const Area& area, const Layer& layer, const Use& use) {
        layer.field.find(area.swept(layer.nature.shift),
                         [&](const Figure& tile) { use(layer.nature, tile); });
    }

    void catch_up(bool within_step);
    void drop_destroyed();
    RowSet changed_rows();
    /// Without `done`, it leaves what is below a mover to that mover's turn.
    void refresh_below(Slot top, RowSet* done, bool within_step);
    void refresh_body(Slot slot, bool within_step);
    void refresh_layer(Slot slot, bool within_step);
    void drop_body(Slot slot);
    bool awaits_its_turn(Slot slot);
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
    mutable SpatialHash walls_;  // Searches tune them.
    mutable SpatialHash movers_;
    std::vector<Layer> layers_;
    bool has_moving_walls_ = false;

    ChangeReader changes_;
    ChangeReader tile_changes_;  ///< Apart, since only they call for reading a layer's tiles again.
    Parent parent_;
};

}  // namespace bough::detail::physics

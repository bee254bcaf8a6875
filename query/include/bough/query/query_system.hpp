#pragma once

#include <bough/query/query.hpp>
#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/per_scene.hpp>

namespace bough {

/// A system for the matches of a query. `Self` has
///
///     static constexpr const char* query = "SpaceShip($ship), DockedTo($ship, $planet)";
///     void process_match(const Match& match, float dt);
///
/// A match is left out if the node in its first column is switched off, or not below where the run starts.
template <class Self>
class QuerySystem : public FrameSystem<Self> {
public:
    using FrameSystem<Self>::FrameSystem;

    /// The query as prepared for that scene: to bind its parameters in `on_update`, say.
    Query& query_for(const Scene& scene) {
        std::unique_ptr<Query>& prepared = queries_.of(scene.root());
        if (!prepared) prepared = std::make_unique<Query>(scene, static_cast<Self&>(*this).query);
        return *prepared;
    }

    void run(Node from, const Options& options) override {
        query_for(from.scene()).each_visited(from, [&](const Match& match) {
            static_cast<Self&>(*this).process_match(match, options.dt);
        });
    }

private:
    PerScene<std::unique_ptr<Query>> queries_;
};

}  // namespace bough

#pragma once

#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>
#include <bough/formats/load.hpp>
#include <bough/scenegraph/visitor.hpp>
#include <bough/systems/cull_system.hpp>

#include <filesystem>
#include <memory>

namespace bough {

/// Draws a subtree into the current OpenGL 3.3 context, which must outlive it. It visits the lights, has a
/// CullSystem list the meshes, and paints those with the maps, sprites and text. Run BoundsSystem first.
class RenderSystem final : public Visitor<RenderSystem, const Light> {
public:
    /// Images and fonts are read from `folder`. One that cannot be shown is a warning.
    explicit RenderSystem(std::filesystem::path folder = {}, LoadOptions loading = {});
    ~RenderSystem() override;

    CameraMatrices camera;
    bool shows_axes = true;  ///< For nodes that have nothing else to show.
    bool shows_bounds = false;
    Node selected;             ///< Is outlined.
    double time = 0;           ///< Seconds on the clock of a map's animated tiles.
    bool shows_guides = true;  ///< Colliders, the objects of a map that are no tiles, and axes.

    /// How many the last run made.
    std::size_t draw_calls() const;

    void apply(const Light& light, Visit& at);
    void run(Node from, const Options& options) override;

private:
    struct Studio;

    void draw(const DrawItem& item, bool translucent);

    CullSystem cull_;
    std::unique_ptr<Studio> studio_;
};

}  // namespace bough

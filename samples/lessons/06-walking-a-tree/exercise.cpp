// Exercise 6: draw each Sprite at its place in the world, but nothing that is below a Closed node.
#include "given.hpp"

#include <vector>

// A node's components come in the order of this list, so its Placement is seen before its Sprite.
struct Draw : bough::Visitor<Draw, const Placement, const Closed, Sprite> {
    glm::mat4 world{1};  // TODO: one matrix is not enough. What becomes of it after the wheel?

    void enter(bough::Visit& /*at*/) {}
    void apply(const Placement& placement) { world = world * placement.local; }
    void apply(const Closed& /*closed*/, [[maybe_unused]] bough::Visit& at) {}  // TODO
    void apply(Sprite& sprite) { sprite.drawn_at = world[3].x; }
    void leave(bough::Visit& /*at*/) {}
};

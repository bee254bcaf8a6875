// Solution 6: enter pushes and leave pops, so a node's matrix never reaches its siblings.
#include "given.hpp"

#include <vector>

struct Draw : bough::Visitor<Draw, const Placement, const Closed, Sprite> {
    std::vector<glm::mat4> worlds{glm::mat4{1}};

    void enter(bough::Visit& /*at*/) { worlds.push_back(worlds.back()); }
    void apply(const Placement& placement) { worlds.back() = worlds.back() * placement.local; }
    void apply(const Closed& /*closed*/, bough::Visit& at) { at.prune(); }
    void apply(Sprite& sprite) { sprite.drawn_at = worlds.back()[3].x; }
    void leave(bough::Visit& /*at*/) { worlds.pop_back(); }  // Called for a pruned node too.
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");

// Exercise 8: two bugs, one about edits and one about remembering a node.
#include "given.hpp"

#include <string>

// Replaces each rock that is bigger than 1 by two of half its size.
struct Shatter : bough::Visitor<Shatter, const Rock> {
    void apply(const Rock& rock, bough::Visit& at) {
        if (rock.size <= 1) return;
        // TODO: the halves vanish. Where to?
        at.node().create_child("rock").add<Rock>(rock.size / 2);
        at.node().create_child("rock").add<Rock>(rock.size / 2);
        at.node().destroy();
    }
};

// Follows one rock, and reads 0 once that rock is gone.
struct Radar {
    std::string path;  // TODO: it ends up following the wrong rock.

    void lock_on(bough::Node rock) { path = rock.path(); }
    int target_size(const bough::Scene& scene) const {
        const bough::Node target = scene.find(path);
        return target ? target.get<const Rock>()->size : 0;
    }
};

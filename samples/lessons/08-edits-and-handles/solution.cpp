// Solution 8: destroy takes a whole subtree; a path names a place, but a handle names a node.
#include "given.hpp"

struct Shatter : bough::Visitor<Shatter, const Rock> {
    void apply(const Rock& rock, bough::Visit& at) {
        if (rock.size <= 1) return;
        const bough::Node field = at.node().parent();
        field.create_child("rock").add<Rock>(rock.size / 2);
        field.create_child("rock").add<Rock>(rock.size / 2);
        at.node().destroy();
    }
};

struct Radar {
    bough::Node target;

    void lock_on(bough::Node rock) { target = rock; }
    int target_size(const bough::Scene& /*scene*/) const {
        return target ? target.get<const Rock>()->size : 0;
    }
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");

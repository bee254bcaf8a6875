// Solution 7: run_command names no system and no component, so it serves those still to be written.
#include "given.hpp"

void register_types(bough::Registry& registry) {
    registry.add<Door>("door");
    registry.add_system<Open>("open");
}

bool run_command(bough::Scene& scene, std::string_view system_name, std::string_view node_id) {
    const bough::Node node = scene.find_id(node_id);
    if (!node) return false;
    bough::traverse(node, *scene.registry().make_system(system_name));
    return true;
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");

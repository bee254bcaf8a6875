// Exercise 7: the heart of a console, in which a player types "open R-2". Door and Open are in given.hpp.
#include "given.hpp"

void register_types([[maybe_unused]] bough::Registry& registry) {
    // TODO: register Door as "door", and Open as "open".
}

bool run_command([[maybe_unused]] bough::Scene& scene, [[maybe_unused]] std::string_view system_name,
                 [[maybe_unused]] std::string_view node_id) {
    // TODO: run the system of that name from the node with that ID. Return whether there is such a node.
    return false;
}

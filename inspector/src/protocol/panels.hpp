// What each panel of the page is told. These only read.
#pragma once

#include "../control/stepper.hpp"
#include "../control/tree_rows.hpp"
#include "request.hpp"

namespace bough::detail::inspector {

/// Its name; or if it has none, its last step as a path spells it.
std::string label_of(Node node);

json::object tree_panel(const Scene& scene, TreeRows& tree, const Request& request);
json::object picture_panel(const Scene& scene, Node selected);
json::object node_panel(Node node);
json::object query_panel(const Scene& scene, const std::string& text);

json::array systems_panel(const SystemManager& systems, const Stepper& stepper);
json::object matrix_panel(const SystemManager& systems);
json::object step_panel(const TraceStep& step);
json::object timeline_panel(const Timeline& timeline);
json::object why_panel(const SystemManager& systems, const Timeline& timeline, Node node,
                       const FieldAddress& field);

}  // namespace bough::detail::inspector

#include "panels.hpp"

#include <algorithm>

namespace bough::detail::inspector {
namespace {

constexpr std::size_t most_rows_sent = 500;

json::object row_json(Node node, std::uint32_t depth) {
    json::array components;
    for (const AnyRef& component : components_of(node)) components.emplace_back(printable(component.type()));
    return {{"node", node.id()},       {"depth", depth},
            {"name", label_of(node)},  {"components", std::move(components)},
            {"doomed", node.doomed()}, {"hasChildren", node.first_child().alive()}};
}

}  // namespace

std::string label_of(Node node) {
    if (!node.name().empty()) return printable(node.name());
    const std::string path = to_string(node);
    return node.parent() ? path.substr(path.rfind('[')) : path;
}

json::object tree_panel(const Scene& scene, TreeRows& tree, const Request& request) {
    const std::vector<TreeRows::Row>& rows =
        tree.rows({request.text("search"), request.get<std::vector<std::string>>("folded")});
    const std::size_t count = std::min(request.get<std::size_t>("count"), most_rows_sent);
    std::size_t first =
        std::min(request.get<std::size_t>("first"), rows.size() - std::min(count, rows.size()));

    json::object panel{{"length", rows.size()}};
    if (const Node wanted = scene.find_id(request.text("reveal"))) {
        const auto found = std::ranges::find(rows, columnar::slot_of(wanted), &TreeRows::Row::slot);
        const auto index = static_cast<std::size_t>(found - rows.begin());
        if (found != rows.end()) {
            panel["revealed"] = index;
            first = index - std::min(index, count / 2);
        }
    }

    const columnar::SceneView view{scene};
    json::array sent;
    for (std::size_t i = first; i < std::min(first + count, rows.size()); ++i)
        sent.push_back(row_json(view.node(rows[i].slot), rows[i].depth));
    panel["first"] = first;
    panel["rows"] = std::move(sent);
    return panel;
}

}  // namespace bough::detail::inspector

#include "edits.hpp"

namespace bough::detail::inspector {

MadeEdit make_edit(const Scene& scene, const Request& request) {
    const Node node = request.node(scene);
    const std::string path = to_string(node);
    const std::string edit = request.text("edit");
    const std::string text = request.text("text");
    const FieldAddress field = request.field();
    if (is_transient(scene, field.component))
        throw Error("cannot edit " + printable(field.component) +
                    ": it is transient, so that could not be undone");

    if (edit == "set") {
        set_field_text(get_component(node, field.component), field.field, text);
        return {"set " + field.dotted() + " of " + path, node};
    }
    if (edit == "add") {
        if (!try_get_component(node, field.component)) add_component(node, field.component);
        return {"add " + field.component + " to " + path, node};
    }
    if (edit == "remove") {
        remove_component(node, field.component);
        return {"remove " + field.component + " from " + path, node};
    }
    if (edit == "create") return {"create a child of " + path, node.create_child(text)};
    if (edit == "rename") {
        node.set_name(text);
        return {"rename " + path, node};
    }
    if (edit == "reparent") {
        if (const Node parent = node_from_text(scene, text); parent != node.parent()) node.set_parent(parent);
        return {"move " + path, node};
    }
    if (edit == "destroy") {
        const Node parent = node.parent();
        node.destroy();
        return {"destroy " + path, parent};
    }
    throw Error("unknown edit " + in_quotes(edit));
}

}  // namespace bough::detail::inspector

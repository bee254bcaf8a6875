#include <bough/components/node_visibility.hpp>

#include <bough/scenegraph/columnar/scene_view.hpp>

namespace bough {

bool is_shown(Node node) {
    const columnar::SceneView scene{node};
    const auto flags = scene.column<const NodeVisibility>();
    if (flags.size() == 0) return true;
    for (columnar::Slot slot = columnar::slot_of(node); slot != columnar::no_slot;
         slot = scene.parent(slot)) {
        const NodeVisibility* flag = flags.find(scene.row(slot));
        if (flag != nullptr && !flag->visible) return false;
    }
    return true;
}

}  // namespace bough

#include <bough/systems/cull_system.hpp>

namespace bough {
namespace {

/// The same list as `process_entity` makes. A subtree that is wholly in view is one stretch of the columns,
/// and is copied without a test.
void cull_by_column(detail::Traversal& traversal, const Frustum frustum, std::vector<DrawItem>& list) {
    using namespace detail;
    const auto all_bounds = TypedColumn<const Bounds>::in(traversal.storage);
    const auto meshes = TypedColumn<const Mesh>::in(traversal.storage);
    if (all_bounds.column == nullptr || meshes.column == nullptr) return;

    const Runs& runs = traversal.runs;
    auto keep = [&list, &storage = traversal.storage](Cursor& cursor, const Bounds& /*bounds*/,
                                                      const Mesh& mesh) {
        if (mesh.geometry) list.push_back({NodeAccess::at_row(storage, cursor.row), mesh.geometry.get()});
    };
    const auto keep_between = [&](Place from, Place to) {
        for (; from.run <= to.run && from.run < runs.size(); from = Place::start_of(runs, from.run + 1))
            scan_span(traversal.cursor, from.row, from.run == to.run ? to.row : runs[from.run].end, keep,
                      all_bounds, meshes);
    };

    for (Place place = Place::start_of(runs, 0); place.run < runs.size();) {
        if (all_bounds.column->shows(place.row)) {
            const Bounds& bounds = all_bounds.lend(place.row);
            if (frustum.excludes(bounds.min, bounds.max)) {
                place = traversal.storage.layout.after_subtree(runs, place);
                continue;
            }
            if (meshes.column->shows(place.row)) {
                traversal.cursor.row = place.row;
                keep(traversal.cursor, bounds, meshes.lend(place.row));
            } else if (frustum.contains(bounds.min, bounds.max)) {
                const Place first = std::exchange(place, traversal.storage.layout.after_subtree(runs, place));
                keep_between(first, place);
                continue;
            }
        }
        if (++place.row == runs[place.run].end) place = Place::start_of(runs, place.run + 1);
    }
}

}  // namespace

const Material& DrawItem::material(const Primitive& primitive) const {
    static const Material white;
    if (primitive.material) return *primitive.material;
    return node.has<Material>() ? *node.get<const Material>() : white;
}

void CullSystem::run(Node from, const Options& options) {
    draw_list.clear();
    if (detail::is_per_object(from, options)) return EntitySystem::run(from, options.with_order(Order::pre));
    detail::run_traversal(from, options, false, [&](detail::Traversal& traversal) {
        cull_by_column(traversal, frustum, draw_list);
    });
}

}  // namespace bough

#include <bough/systems/cull_system.hpp>

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>

namespace bough {
namespace {

/// Calls `keep` for each row from one place up to another that has both components.
template <class Keep>
void keep_between(const columnar::SubtreeRows& rows, columnar::Place from, columnar::Place to,
                  columnar::ColumnView<const Bounds> all_bounds, columnar::ColumnView<const Mesh> meshes,
                  const Keep& keep) {
    using namespace columnar;
    const Runs& runs = rows.runs();
    for (; from.run <= to.run && !rows.is_end(from); from = Place::start_of(runs, from.run + 1)) {
        const Row end = from.run == to.run ? to.row : runs[from.run].end;
        for (Row row = from.row; row < end; row = end_in_block(row, end)) {
            const Mask both = all_bounds.shown(block_of(row)) & meshes.shown(block_of(row));
            for (const Row bit : Bits{both & mask_between(row, end_in_block(row, end))})
                keep(row - bit_of(row) + bit);
        }
    }
}

/// The same list as `process_entity` makes. A subtree that is wholly in view is one stretch of the columns,
/// and is copied without a test.
void cull_by_column(const columnar::SceneView scene, const columnar::SubtreeRows& rows, const Frustum frustum,
                    std::vector<DrawItem>& list) {
    using namespace columnar;
    const auto all_bounds = scene.column<const Bounds>();
    const auto meshes = scene.column<const Mesh>();
    if (all_bounds.size() == 0 || meshes.size() == 0) return;

    const Runs& runs = rows.runs();
    const auto keep = [&](Row row) BOUGH_INLINE_LAMBDA {
        if (const Geometry* geometry = meshes.at(row).geometry.get())
            list.push_back({scene.node(scene.slot(row)), geometry});
    };
    for (Place place = rows.first(); !rows.is_end(place);) {
        if (all_bounds.shows(place.row)) {
            const Bounds& bounds = all_bounds.at(place.row);
            if (frustum.excludes(bounds.min, bounds.max)) {
                place = rows.after_subtree(place);
                continue;
            }
            if (meshes.shows(place.row)) {
                keep(place.row);
            } else if (frustum.contains(bounds.min, bounds.max)) {
                const Place first = std::exchange(place, rows.after_subtree(place));
                keep_between(rows, first, place, all_bounds, meshes, keep);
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
    if (columnar::needs_real_calls(from, options))
        return EntitySystem::run(from, options.with_order(Order::pre));
    columnar::with_subtree_rows(from, options, [&](const columnar::SubtreeRows& rows) {
        cull_by_column(columnar::SceneView{from}, rows, frustum, draw_list);
    });
}

}  // namespace bough

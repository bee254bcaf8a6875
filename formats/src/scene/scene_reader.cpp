#include "scene_reader.hpp"

#include <bough/formats/detail/reporting.hpp>

#include "../json/faults.hpp"
#include "contents_reader.hpp"
#include "node_list.hpp"

namespace bough::detail::scene_file {
namespace {

void build_scene(json::Value file, NodeList& list, Node under, SubtreeBuilder& builder,
                 const LoadOptions& options) {
    Outline& outline = list.outline;
    std::vector<Node> nodes;  // By index in the outline.
    const auto resolve = [&](json::Value reference) {
        return at_value(reference, [&] { return nodes[outline.resolve(reference.string())]; });
    };
    ContentsReader contents{file, under, builder, options, resolve};
    list.read(file, options.limits);
    for (const json::Value node : list.values)
        contents.reserve_ids(node, [&](std::string_view id) { return outline.has_id(id); });

    const Node root = contents.place_root();
    nodes = outline.create_nodes(builder, root ? root : under);

    if (root) contents.read(list.values[Outline::root], root);
    std::size_t done = 0;
    for (const Outline::Index index : outline.pre_order()) {
        contents.read(list.values[index], nodes[index]);
        report_progress(options, ++done, outline.pre_order().size());
    }
    contents.finish();
}

}  // namespace

std::vector<Node> read(const json::Document& document, Node under, const LoadOptions& options) {
    const json::Value file{document};
    NodeList list;
    try {
        return SubtreeBuilder::build(
            under, [&](SubtreeBuilder& builder) { build_scene(file, list, under, builder, options); });
    } catch (const json::Fault& fault) {
        throw Error(fault.value.place() + ": " + list.context_of(fault.value, file) + fault.what());
    }
}

}  // namespace bough::detail::scene_file

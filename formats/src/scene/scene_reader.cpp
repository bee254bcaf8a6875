#include "scene_reader.hpp"

#include <bough/formats/detail/reporting.hpp>

#include "contents_reader.hpp"
#include "outline.hpp"

#include <array>

namespace bough::detail::scene_file {
namespace {

constexpr std::array<std::string_view, 5> file_keys{"bough", "root", "nodes", "shared", "types"};

void build_scene(json::Value file, Outline& outline, Node under, Graft& graft, const LoadOptions& options) {
    std::vector<Node> nodes;  // By index in the outline.
    ContentsReader contents{file, under, graft, options,
                            [&](json::Value reference) { return nodes[outline.resolve(reference)]; }};
    require_known_keys(file, file_keys);
    outline.read(file, options.limits);
    for (Outline::Index index = 0; index < outline.size(); ++index)
        contents.announce_ids(outline[index].value, [&](std::string_view id) { return outline.has_id(id); });

    const Node root = contents.place_root();
    nodes.assign(outline.size(), root ? root : under);
    for (const Outline::Index index : outline.pre_order()) {
        const Outline::Entry& entry = outline[index];
        nodes[index] = graft.create(nodes[entry.parent], entry.name, entry.id);
    }

    if (root) contents.read(outline[Outline::root].value, root);
    std::size_t done = 0;
    for (const Outline::Index index : outline.pre_order()) {
        contents.read(outline[index].value, nodes[index]);
        report_progress(options, ++done, outline.pre_order().size());
    }
    contents.finish();
}

/// Such as `node "box": RigidBody.mass: `.
std::string context_of(json::Value value, json::Value file, const Outline& outline) {
    const Outline::Index index = outline.node_around(value);
    std::string path = (index == Outline::none ? file : outline[index].value).path_to(value);
    for (const std::string_view prefix : {"components.", "relations."}) {
        if (path.starts_with(prefix)) path.erase(0, prefix.size());
    }
    return (index == Outline::none ? "" : outline.describe(index) + ": ") + (path.empty() ? "" : path + ": ");
}

}  // namespace

std::vector<Node> read(const json::Document& document, Node under, const LoadOptions& options) {
    const json::Value file{document};
    Outline outline;
    try {
        return Graft::build(under, [&](Graft& graft) { build_scene(file, outline, under, graft, options); });
    } catch (const json::Fault& fault) {
        throw Error(fault.value.place() + ": " + context_of(fault.value, file, outline) + fault.what());
    }
}

}  // namespace bough::detail::scene_file

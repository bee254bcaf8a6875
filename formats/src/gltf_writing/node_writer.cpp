#include "node_writer.hpp"

#include <bough/components/mesh.hpp>
#include <bough/components/mesh_instances.hpp>
#include <bough/components/node_visibility.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/disabled.hpp>

#include "../scene/saved_json.hpp"
#include "animation_writer.hpp"
#include "camera_and_light_writer.hpp"
#include "extras_writer.hpp"
#include "skin_writer.hpp"

#include <algorithm>
#include <cmath>

namespace bough::detail::gltf {

namespace {

bool has_writable_instances(const MeshInstances& instances) {
    return !instances.list.empty() && all_finite(floats_in(instances.list));
}

}  // namespace

void NodeWriter::add_shared_parts() {
    for (const Node node : nodes_.in_pre_order()) {
        // A program that does not know KHR_node_visibility must not draw it either.
        if (node.has<Mesh>() && !nodes_.is_off(node)) add_body(node);
    }
    are_clips_exact_ =
        add_clips(nodes_, [&](Node node) { return bodies_.contains(node); }, output_, parts_, losses_);
}

void NodeWriter::add_body(Node node) {
    const Geometry* geometry = node.get<const Mesh>()->geometry.get();
    if (geometry == nullptr) return;
    if (const auto instances = node.try_get<const MeshInstances>();
        instances && !has_writable_instances(*instances)) {
        if (!instances->list.empty()) losses_.note_unseen("MeshInstances that are not finite", node);
        return;
    }
    const std::optional<MeshWriter::Written> mesh = meshes_.add(node, *geometry);
    if (!mesh) return losses_.note_unseen("a mesh whose vertices are missing or invalid", node);

    Body& body = bodies_[node] = {*mesh, {}};
    if (!node.has<Skin>()) return;
    if (mesh->is_skinned && mesh->joints_needed <= node.get<const Skin>()->joints.size())
        body.skin = add_skin(node, output_, parts_, nodes_);
    if (!body.skin) losses_.note_unseen("a Skin that does not fit its mesh", node);
}

void NodeWriter::write_nodes() {
    // A link to a node that is gone may add one.
    while (output_.nodes.size() < nodes_.entries().size())
        output_.nodes.push_back(json_of_node(output_.nodes.size()));
}

std::string NodeWriter::json_of_node(std::size_t number) {
    const NodeNumbers::Entry entry = nodes_.entries()[number];
    if (!entry.node) {
        SavedValue json = parts_.restore(entry.carried);
        output_.note_extensions(json);
        if (!entry.stand_ins.empty()) json["children"] = list_of(entry.stand_ins);
        if (entry.is_stand_in) make_at(json, "extras/bough/stand_in") = true;
        return scene_file::json_of(json);
    }

    const Node node = entry.node;
    const auto carried = node.try_get<const GltfNode>();
    Draft draft{node, json::Writer{}, parts_.restore(carried ? carried->part.get() : nullptr, node)};
    draft.json.object([&] {
        draft.json.key("name").value(node.name());
        std::vector<std::size_t> children;
        for (const Node child : node.children()) children.push_back(nodes_.number_of(child));
        children.insert(children.end(), entry.stand_ins.begin(), entry.stand_ins.end());
        if (!children.empty()) draft.json.key("children").values(children);

        if (node.has<Transform>()) write_transform(draft);
        write_body(draft);
        write_camera_and_light(draft);
        write_visibility(draft);
        draft.note<Animator>(are_clips_exact_);
        draft.note<Animation>(are_clips_exact_);
        draft.note<GltfNode>(true);
        write_rest(draft, number);
    });
    return draft.json.take();
}

void NodeWriter::write_transform(Draft& draft) {
    const Transform& transform = *draft.node.get<const Transform>();
    const glm::vec3 t = transform.translation;
    const glm::vec3 s = transform.scale;
    const float length = glm::length(transform.rotation);
    if (!all_finite(std::array{t.x, t.y, t.z, s.x, s.y, s.z, length}))
        return losses_.note_unseen("a Transform that is not finite", draft.node);

    const glm::quat given = transform.rotation;
    const bool is_unit =
        std::abs(length - 1) < 1e-4F &&
        std::max({std::abs(given.x), std::abs(given.y), std::abs(given.z), std::abs(given.w)}) <= 1;
    const glm::quat r = is_unit ? given : glm::quat{glm::normalize(glm::dquat{given})};
    if (std::abs(length - 1) > 0.01F)
        losses_.note_unseen("a rotation that is not of unit length", draft.node);
    if (t != glm::vec3{0}) draft.json.key("translation").values(std::array{t.x, t.y, t.z});
    if (r != Transform{}.rotation) draft.json.key("rotation").values(std::array{r.x, r.y, r.z, r.w});
    if (s != glm::vec3{1}) draft.json.key("scale").values(std::array{s.x, s.y, s.z});
    draft.note<Transform>(is_unit);
}

void NodeWriter::write_body(Draft& draft) {
    const Node node = draft.node;
    if (node.has<Shear>()) losses_.note_unseen("a Shear", node);
    write_instances(draft);
    const auto found = bodies_.find(node);
    if (found == bodies_.end()) return;

    const auto& [mesh, skin] = found->second;
    draft.json.key("mesh").value(mesh.index);
    draft.note<Mesh>(mesh.is_exact);
    draft.note<Material>(mesh.is_material_exact);
    if (mesh.gives_material && !node.has<Material>()) draft.lacks.emplace_back("Material");
    if (skin) draft.json.key("skin").value(skin->index);
    draft.note<Skin>(skin && skin->is_exact);

    const Geometry& geometry = *node.get<const Mesh>()->geometry;
    const auto own = node.try_get<const MorphWeights>();
    if (!own && geometry.target_count() > 0) draft.lacks.emplace_back("MorphWeights");
    if (!own || geometry.target_count() == 0 || !all_finite(own->weights)) return;
    std::vector<float> weights = own->weights;
    weights.resize(geometry.target_count());
    if (weights != geometry.weights) draft.json.key("weights").values(weights);
    draft.note<MorphWeights>(weights == own->weights);
}

void NodeWriter::write_instances(Draft& draft) {
    const std::string attributes = extension_path(instancing_extension, "attributes");
    const SavedValue count = take_at(draft.rest, count_key);
    const auto instances = draft.node.try_get<const MeshInstances>();
    if (!bodies_.contains(draft.node) || (!instances && !is_null(count)))
        return erase_at(draft.rest, extension_path(instancing_extension));
    if (!instances) return;
    if (find_at(draft.rest, attributes) != nullptr &&
        (is_null(count) || count.as<std::size_t>() != instances->list.size())) {
        erase_at(draft.rest, attributes);
        losses_.note("the instances of " + in_quotes(to_string(draft.node)) +
                     " have changed in number, so their other attributes are left out");
    }

    std::vector<glm::vec3> translations;
    std::vector<glm::vec4> rotations;
    std::vector<glm::vec3> scales;
    for (const auto& [translation, rotation, scale] : instances->list) {
        translations.push_back(translation);
        rotations.emplace_back(rotation.x, rotation.y, rotation.z, rotation.w);
        scales.push_back(scale);
    }
    make_at(draft.rest, attributes + "/TRANSLATION") =
        add_floats(output_, floats_in(translations), "VEC3", Usage::other, 0);
    make_at(draft.rest, attributes + "/ROTATION") =
        add_floats(output_, floats_in(rotations), "VEC4", Usage::other, 0);
    make_at(draft.rest, attributes + "/SCALE") =
        add_floats(output_, floats_in(scales), "VEC3", Usage::other, 0);
    draft.note<MeshInstances>(true);
}

void NodeWriter::write_camera_and_light(Draft& draft) {
    const Node node = draft.node;
    if (node.has<Camera>()) {
        const std::optional<WrittenComponent> camera = add_camera(*node.get<const Camera>(), parts_);
        camera ? draft.json.key("camera").value(camera->index)
               : losses_.note_unseen("a Camera with such numbers", node);
        draft.note<Camera>(camera && camera->is_exact);
    }

    const bool shines = node.has<Light>() && !nodes_.is_off(node);
    const std::optional<WrittenComponent> light =
        shines ? add_light(*node.get<const Light>(), parts_) : std::nullopt;
    if (light) make_at(draft.rest, extension_path(lights_extension, "light")) = light->index;
    if (!light) erase_at(draft.rest, extension_path(lights_extension));
    if (!light && shines) losses_.note_unseen("a Light with such numbers", node);
    draft.note<Light>(light && light->is_exact);
}

void NodeWriter::write_visibility(Draft& draft) const {
    const Node node = draft.node;
    const auto own = node.try_get<const NodeVisibility>();
    const bool is_off = nodes_.is_off(node) && (node.has<Disabled>() || nodes_.top_of(node) == node);
    if (!own && !is_off) return erase_at(draft.rest, extension_path(visibility_extension));
    make_at(draft.rest, extension_path(visibility_extension, "visible")) = !is_off && own->visible;
    if (!own) draft.lacks.emplace_back("NodeVisibility");
    draft.note<NodeVisibility>(!is_off);
}

void NodeWriter::write_rest(Draft& draft, std::size_t number) {
    const Node node = draft.node;
    json::Writer own;
    own.object([&] {
        own.key("id").value(node.id());
        if (!node.has<Transform>()) own.key("transform").value(false);
        if (!draft.lacks.empty()) own.key("lacks").values(draft.lacks);
        contents_.write_contents(own, node, [&](const AnyRef& component) {
            return !component.has_id() && std::ranges::count(draft.exact, component.type_info().key) > 0;
        });
    });

    output_.note_extensions(draft.rest);
    SavedValue& extras = draft.rest["extras"];
    update_extras(extras, node);
    if (is_null(extras) || is_record(extras))
        extras["bough"] = verbatim(own.take());
    else
        displaced_[number] = own.take();
    for (const auto& [key, value] : draft.rest.fields())
        draft.json.key(key).verbatim(scene_file::json_of(value));
}

void NodeWriter::write_notes(json::Writer& json) const {
    if (!are_clips_exact_) json.key("animations").value("in extras");
    if (displaced_.empty()) return;
    json.key("nodes").object([&] {
        for (const auto& [number, own] : displaced_) json.key(std::to_string(number)).verbatim(own);
    });
}

}  // namespace bough::detail::gltf

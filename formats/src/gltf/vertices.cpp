#include "vertices.hpp"

namespace bough::detail::gltf {

namespace {

struct VertexReader {
    Accessors& accessors;
    Primitive& primitive;
    json::Value attributes;
    std::vector<std::string> read{};

    template <class Element>
    std::vector<Element> one_for_each_position(std::vector<Element> values, json::Value reference) const {
        if (values.size() == primitive.positions.size()) return values;
        reference.fail("the attribute has " + std::to_string(values.size()) + " elements, and POSITION has " +
                       std::to_string(primitive.positions.size()));
    }

    std::optional<json::Value> take(const std::string& name) {
        const std::optional<json::Value> found = attributes.find(name);
        if (found) read.push_back("attributes/" + name);
        return found;
    }

    std::vector<glm::vec3> vec3s_at(json::Value owner, std::string_view name) const {
        const std::optional<json::Value> reference = owner.find(name);
        return reference ? one_for_each_position(accessors.vec3s(*reference), *reference)
                         : std::vector<glm::vec3>{};
    }

    std::vector<Influence> influences(json::Value joints_reference, const std::string& weights_name) {
        const json::Value weights_reference = attributes.at(weights_name);
        take(weights_name);
        const std::vector<glm::vec4> joints =
            one_for_each_position(accessors.vec4s(joints_reference), joints_reference);
        const std::vector<glm::vec4> weights =
            one_for_each_position(accessors.vec4s(weights_reference), weights_reference);
        std::vector<Influence> all(joints.size());
        for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
            all[vertex].weights = weights[vertex];
            for (int i = 0; i < 4; ++i) {
                const bool fits = joints[vertex][i] >= 0 && joints[vertex][i] <= 0xffff;
                if (!fits) joints_reference.fail("a joint's number must be from 0 to 65535");
                all[vertex].joints[i] = static_cast<std::uint16_t>(joints[vertex][i]);
            }
        }
        return all;
    }

    void read_indices(json::Value reference) const {
        primitive.indices = accessors.indices(reference);
        const auto highest = std::ranges::max_element(primitive.indices);
        if (highest != primitive.indices.end() && *highest >= primitive.positions.size()) {
            reference.fail("vertex index " + std::to_string(*highest) + " is out of range for " +
                           std::to_string(primitive.positions.size()) + " positions");
        }
    }
};

}  // namespace

std::vector<std::string> read_vertices(json::Value json, std::uint64_t texcoord_set, Accessors& accessors,
                                       Primitive& primitive, std::vector<std::string>& problems) {
    VertexReader reader{accessors, primitive, json.at("attributes")};
    reader.read.reserve(16);
    if (const auto positions = reader.take("POSITION")) primitive.positions = accessors.vec3s(*positions);
    if (reader.take("NORMAL")) primitive.normals = reader.vec3s_at(reader.attributes, "NORMAL");
    if (const auto texcoords = reader.take("TEXCOORD_" + std::to_string(texcoord_set)))
        primitive.texcoords = reader.one_for_each_position(accessors.vec2s(*texcoords), *texcoords);
    if (const auto colours = reader.take("COLOR_0"))
        primitive.colours = reader.one_for_each_position(accessors.widened(*colours, 1), *colours);
    for (int set = 0; const auto joints = reader.take("JOINTS_" + std::to_string(set)); ++set) {
        (set == 0 ? primitive.influences : primitive.more_influences.emplace_back()) =
            reader.influences(*joints, "WEIGHTS_" + std::to_string(set));
    }
    reader.read.insert(reader.read.end(), {"indices", "targets/NORMAL"});
    if (json.find("targets")) reader.read.emplace_back("targets/POSITION");
    if (const auto indices = json.find("indices")) reader.read_indices(*indices);
    for (const json::Value target : list_at(json, "targets")) {
        MorphTarget& moves = primitive.targets.emplace_back();
        try {
            moves = {reader.vec3s_at(target, "POSITION"), reader.vec3s_at(target, "NORMAL")};
        } catch (const json::Fault& fault) {
            problems.push_back(std::string{"a morph target was left out: "} + fault.what());
        }
    }
    return std::move(reader.read);
}

}  // namespace bough::detail::gltf

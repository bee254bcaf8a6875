#include "vertex_writer.hpp"

#include <bough/framework/error.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bough::detail::gltf {

namespace {

/// Each joint once, no weight below 0, and a sum of 1. Returns whether that was more than rounding.
bool mend_vertex(std::span<std::uint32_t> joints, std::span<float> weights) {
    bool is_mended = false;
    for (std::size_t i = 0; i < joints.size(); ++i) {
        if (!std::isfinite(weights[i]) || weights[i] < 0) {
            weights[i] = 0;
            is_mended = true;
        }
        for (std::size_t earlier = 0; earlier < i && weights[i] != 0; ++earlier) {
            if (joints[earlier] == joints[i] && weights[earlier] != 0)
                weights[earlier] += std::exchange(weights[i], 0);
        }
        if (weights[i] == 0) joints[i] = 0;
    }
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (sum == 0) weights[0] = 1;
    if (sum == 0 || std::abs(sum - 1) < 1.5e-7) return is_mended || sum == 0;
    for (float& weight : weights) weight = static_cast<float>(weight / sum);
    return is_mended;
}

}  // namespace

bool has_writable_vertices(const Primitive& primitive) {
    try {
        primitive.check();
    } catch (const Error&) {
        return false;
    }
    const auto is_finite = [](const MorphTarget& target) {
        return all_finite(floats_in(target.positions)) && all_finite(floats_in(target.normals));
    };
    return !primitive.positions.empty() && primitive.topology <= Topology::triangle_fan &&
           all_finite(floats_in(primitive.positions)) && std::ranges::all_of(primitive.targets, is_finite);
}

void VertexWriter::write(std::size_t own_set, std::size_t texcoord_sets, std::size_t target_count) {
    put("POSITION", floats_in(primitive.positions), "VEC3");
    if (!primitive.normals.empty()) write_normals();
    write_texcoords(own_set,
                    primitive.texcoords.empty() ? texcoord_sets : std::max(texcoord_sets, own_set + 1));
    if (!primitive.colours.empty()) write_colours();
    if (!primitive.influences.empty()) write_influences();
    if (!primitive.indices.empty())
        json["indices"] = add_wholes(output, primitive.indices, "SCALAR", Usage::indices, scope);
    write_targets(target_count);
}

void VertexWriter::put(const std::string& name, std::span<const float> numbers, std::string_view type) {
    make_at(json, "attributes/" + name) =
        add_floats(output, numbers, type, Usage::vertices, scope, name == "POSITION");
}

void VertexWriter::write_normals() {
    constexpr float tolerance = 0.0067F;  // What a byte for each axis may be out by.
    std::vector<glm::vec3> normals = primitive.normals;
    for (glm::vec3& normal : normals) {
        const float length = glm::length(normal);
        if (std::abs(length - 1) < tolerance) continue;
        normal = std::isnormal(length) ? normal / length : glm::vec3{0, 0, 1};
        is_mended = true;
    }
    put("NORMAL", floats_in(normals), "VEC3");
}

void VertexWriter::write_texcoords(std::size_t own_set, std::size_t sets) {
    std::vector<glm::vec2> texcoords = primitive.texcoords;
    texcoords.resize(sets > 0 ? primitive.positions.size() : 0);
    for (glm::vec2& point : texcoords) {
        if (all_finite({&point.x, 2})) continue;
        point = glm::vec2{0};
        is_mended = true;
    }
    for (std::size_t set = 0; set < sets; ++set) {
        const std::string name = "TEXCOORD_" + std::to_string(set);
        const bool is_own = set == own_set && !primitive.texcoords.empty();
        if (!is_own && find_at(json, "attributes/" + name) != nullptr) continue;
        put(name, floats_in(texcoords), "VEC2");
        is_padded = is_padded || !is_own;
    }
}

void VertexWriter::write_colours() {
    const bool is_opaque =
        std::ranges::all_of(primitive.colours, [](glm::vec4 colour) { return colour.a == 1; });
    std::vector<float> shares;
    for (const glm::vec4 colour : primitive.colours) {
        for (int lane = 0; lane < (is_opaque ? 3 : 4); ++lane) {
            shares.push_back(colour[lane] > 0 ? std::min(colour[lane], 1.0F) : 0);
            is_mended = is_mended || shares.back() != colour[lane];
        }
    }
    put("COLOR_0", shares, is_opaque ? "VEC3" : "VEC4");
}

void VertexWriter::write_influences() {
    std::vector<const std::vector<Influence>*> sets{&primitive.influences};
    for (const std::vector<Influence>& more : primitive.more_influences) {
        if (!more.empty()) sets.push_back(&more);
    }
    std::vector<std::vector<std::uint32_t>> joints(sets.size());
    std::vector<std::vector<float>> weights(sets.size());
    std::vector<std::uint32_t> own_joints(4 * sets.size());
    std::vector<float> own_weights(4 * sets.size());
    for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
        for (std::size_t i = 0; i < own_joints.size(); ++i) {
            own_joints[i] = (*sets[i / 4])[vertex].joints[i % 4];
            own_weights[i] = (*sets[i / 4])[vertex].weights[static_cast<int>(i % 4)];
        }
        is_mended = mend_vertex(own_joints, own_weights) || is_mended;
        for (std::size_t i = 0; i < own_joints.size(); ++i) {
            joints[i / 4].push_back(own_joints[i]);
            weights[i / 4].push_back(own_weights[i]);
        }
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
        make_at(json, "attributes/JOINTS_" + std::to_string(set)) =
            add_wholes(output, joints[set], "VEC4", Usage::vertices, scope);
        put("WEIGHTS_" + std::to_string(set), weights[set], "VEC4");
    }
}

void VertexWriter::write_targets(std::size_t count) {
    SavedValue carried = take_at(json, "targets");
    std::vector<SavedValue> targets =
        is_list(carried) ? std::move(carried.items()) : std::vector<SavedValue>{};
    targets.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        SavedValue& target = targets[index];
        const auto put_moves = [&](std::string_view name, const std::vector<glm::vec3>& moves) {
            if (!moves.empty())
                make_at(target, name) = add_moves(output, floats_in(moves), scope, name == "POSITION");
        };
        if (index < primitive.targets.size()) put_moves("POSITION", primitive.targets[index].positions);
        if (index < primitive.targets.size() && !primitive.normals.empty())
            put_moves("NORMAL", primitive.targets[index].normals);
        if (is_record(target) && !target.fields().empty()) continue;
        put_moves("POSITION", std::vector<glm::vec3>(primitive.positions.size(), glm::vec3{0}));
        is_padded = true;
    }
    if (count > 0) json["targets"] = SavedValue::list(std::move(targets));
}

}  // namespace bough::detail::gltf

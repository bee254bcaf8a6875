#include "objects.hpp"

#include <bough/components/collider.hpp>
#include <bough/components/transform.hpp>
#include <bough/query/detail/numbers.hpp>
#include <bough/scenegraph/scene.hpp>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace bough::detail::tiled {
namespace {

std::vector<glm::vec2> points_of(const Element& shape) {
    const std::string text = shape.text("points");
    std::vector<float> numbers;
    for (std::string_view rest = text, word; !(word = take_word(rest)).empty();) {
        const std::optional<float> number = parse_number<float>(word);
        if (!number || !std::isfinite(*number)) shape.fail("its points must be pairs of numbers");
        numbers.push_back(*number);
    }
    if (numbers.size() % 2 != 0) shape.fail("its points must be pairs of numbers");
    std::vector<glm::vec2> points;
    for (std::size_t i = 0; i < numbers.size(); i += 2) points.emplace_back(numbers[i], numbers[i + 1]);
    return points;
}

/// Where a tile object's x and y lie within it: (0, 0) is its top left, and (1, 1) its bottom right.
glm::vec2 anchor_of(const Element& tileset, const TileMap& map) {
    std::string word = tileset.text("objectalignment", "unspecified");
    if (word == "unspecified") word = map.orientation == "isometric" ? "bottom" : "bottomleft";
    const auto share = [](bool first, bool last) { return first ? 0.0F : last ? 1.0F : 0.5F; };
    return {share(word.ends_with("left"), word.ends_with("right")),
            share(word.starts_with("top"), word.starts_with("bottom"))};
}

}  // namespace

void place_object(Node node, const Element& object, const Element* tileset, const TileMap& map) {
    // In pixels, with y down, until the end.
    MapObject made{.size = {object.number("width"), object.number("height")},
                   .type = object.type(),
                   .visible = object.flag("visible", true)};
    for (const Element& child : object.children) {
        if (child.tag == "ellipse") made.shape = ObjectShape::ellipse;
        if (child.tag == "point") made.shape = ObjectShape::point;
        if (child.tag == "text") made.shape = ObjectShape::text;
        if (child.tag == "text") made.text = child.content;
        if (child.tag != "polygon" && child.tag != "polyline") continue;
        made.shape = child.tag == "polygon" ? ObjectShape::polygon : ObjectShape::polyline;
        made.points = points_of(child);
    }
    glm::vec2 middle = made.size / 2.0F;
    if (tileset != nullptr) {
        made.shape = ObjectShape::tile;
        made.tile_id = static_cast<std::uint32_t>(object.whole("gid", 0, 0xffffffff));
        if (made.size == glm::vec2{0})
            made.size = {tileset->count("tilewidth"), tileset->count("tileheight")};
        middle = (0.5F - anchor_of(*tileset, map)) * made.size;
    } else if (!made.points.empty()) {
        glm::vec2 low = made.points[0];
        glm::vec2 high = low;
        for (const glm::vec2 point : made.points) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
        made.size = high - low;
        middle = (low + high) / 2.0F;
    }

    const glm::vec2 to_units = glm::vec2{1, -1} / static_cast<float>(map.tile_width);
    const glm::quat turn =
        glm::angleAxis(glm::radians(static_cast<float>(0 - object.number("rotation"))), glm::vec3{0, 0, 1});
    const glm::vec2 origin{object.number("x"), object.number("y")};
    node.add<Transform>(glm::vec3{origin * to_units, 0} + turn * glm::vec3{middle * to_units, 0}, turn);
    for (glm::vec2& point : made.points) point = (point - middle) * to_units;
    made.size = glm::abs(made.size * to_units);
    node.add(std::move(made));
}

bool fit_collider(Node node) {
    const MapObject& object = *node.get<const MapObject>();
    if (object.size == glm::vec2{0}) return true;
    if (!node.has<Collider>() && (node.has<Wall>() || node.has<Ladder>())) node.add<Collider>();
    const auto collider = node.try_get<Collider>();
    if (!collider || collider->radius != 0 || collider->half_extents != glm::vec2{0}) return true;

    collider->radius = object.shape == ObjectShape::ellipse ? std::min(object.size.x, object.size.y) / 2 : 0;
    collider->half_extents = object.size / 2.0F - collider->radius;
    const bool is_round = collider->half_extents == glm::vec2{0};
    const glm::quat turn = node.get<const Transform>()->rotation;
    const bool is_upright = std::abs(turn.z * turn.w * (turn.w * turn.w - turn.z * turn.z)) < 1e-5F;
    return is_round || (is_upright && object.points.empty() && object.shape != ObjectShape::ellipse);
}

}  // namespace bough::detail::tiled

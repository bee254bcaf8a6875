#include "objects.hpp"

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

glm::vec2 size_of_tile(const Element& tileset, const Element* tile) {
    if (tile != nullptr && tile->has("width")) return {tile->count("width"), tile->count("height")};
    const Element* image = tile != nullptr ? tile->child("image") : nullptr;
    if (image != nullptr && image->count("width") > 0) return {image->count("width"), image->count("height")};
    return {tileset.count("tilewidth"), tileset.count("tileheight")};
}

/// With its `middle` measured from its x and y, before it is turned.
TileShape outline_of(const Element& object) {
    TileShape made{.size = {object.number("width"), object.number("height")},
                   .rotation = glm::radians(static_cast<float>(object.number("rotation"))),
                   .name = object.text("name"),
                   .type = object.type()};
    for (const Element& child : object.children) {
        if (child.tag == "ellipse") made.shape = ObjectShape::ellipse;
        if (child.tag == "capsule") made.shape = ObjectShape::capsule;
        if (child.tag == "point") made.shape = ObjectShape::point;
        if (child.tag == "text") made.shape = ObjectShape::text;
        if (child.tag != "polygon" && child.tag != "polyline") continue;
        made.shape = child.tag == "polygon" ? ObjectShape::polygon : ObjectShape::polyline;
        made.points = points_of(child);
    }
    made.middle = made.size / 2.0F;
    if (made.points.empty()) return made;

    glm::vec2 low = made.points[0];
    glm::vec2 high = low;
    for (const glm::vec2 point : made.points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    made.size = high - low;
    made.middle = (low + high) / 2.0F;
    for (glm::vec2& point : made.points) point -= made.middle;
    return made;
}

}  // namespace

TileShape shape_of_object(const Element& object) {
    TileShape made = outline_of(object);
    const glm::vec2 origin{object.number("x"), object.number("y")};
    made.middle =
        origin + glm::vec2{glm::angleAxis(made.rotation, glm::vec3{0, 0, 1}) * glm::vec3{made.middle, 0}};
    return made;
}

void place_object(Node node, const Element& object, const Element* tileset, const Element* tile,
                  const TileMap& map) {
    TileShape outline = outline_of(object);
    if (tileset != nullptr) {
        outline.shape = ObjectShape::tile;
        if (outline.size == glm::vec2{0}) outline.size = size_of_tile(*tileset, tile);
        outline.middle = (0.5F - anchor_of(*tileset, map)) * outline.size;
    }

    const glm::vec2 to_units = glm::vec2{1, -1} / static_cast<float>(map.tile_width);
    const glm::quat turn = glm::angleAxis(0 - outline.rotation, glm::vec3{0, 0, 1});
    const glm::vec2 origin{object.number("x"), object.number("y")};
    node.add<Transform>(glm::vec3{origin * to_units, 0} + turn * glm::vec3{outline.middle * to_units, 0},
                        turn);

    MapObject made{
        .shape = outline.shape,
        .size = glm::abs(outline.size * to_units),
        .type = std::move(outline.type),
        .tile_id = tileset != nullptr ? static_cast<std::uint32_t>(object.whole("gid", 0, 0xffffffff)) : 0,
        .points = std::move(outline.points),
        .visible = object.flag("visible", true),
        .id = static_cast<std::uint32_t>(object.whole("id", 0, 0xffffffff)),
        .opacity = static_cast<float>(object.number("opacity", 1)),
        .anchor = glm::vec2{0} - outline.middle * to_units};
    for (glm::vec2& point : made.points) point *= to_units;
    for (const Element& child : object.children) {
        if (child.tag == "text") made.text = child.content;
    }
    node.add(std::move(made));
}

}  // namespace bough::detail::tiled

#include <bough/components/detail/tile_geometry.hpp>

#include <bough/components/detail/polygon.hpp>

#include <glm/common.hpp>
#include <glm/mat2x2.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail {

namespace {

glm::vec2 transposed(glm::vec2 point) { return {point.y, point.x}; }

/// So that a quarter turn gives exact sizes.
float without_dust(float share) { return share < 1e-6F ? 0 : share; }

}  // namespace

TilePicture::TilePicture(const Tileset& set, glm::vec2 pixels, glm::vec2 room, bool is_transposed)
    : scale{room / glm::max(pixels, 1.0F)} {
    if (set.keeps_aspect) scale = glm::vec2{std::min(scale.x, scale.y)};
    size = is_transposed ? transposed(pixels * scale) : pixels * scale;
    corner =
        ((is_transposed ? transposed(room) : room) - size) / 2.0F + set.offset * scale * glm::vec2{1, -1};
}

glm::vec2 pixels_of(const Tileset& set, const TileInfo* info) {
    return info != nullptr && info->size != glm::vec2{0} ? info->size
                                                         : glm::vec2{set.tile_width, set.tile_height};
}

Collider collider_around(ObjectShape shape, glm::vec2 size, float rotation) {
    const bool is_round = shape == ObjectShape::ellipse || shape == ObjectShape::capsule;
    Collider collider;
    collider.radius = is_round ? std::min(size.x, size.y) / 2 : 0;
    const glm::vec2 core = size / 2.0F - collider.radius;
    collider.half_extents = without_dust(std::abs(std::cos(rotation))) * core +
                            without_dust(std::abs(std::sin(rotation))) * transposed(core);
    return collider;
}

std::vector<Collider> colliders_along(ObjectShape shape, const std::vector<glm::vec2>& points) {
    constexpr std::size_t most_corners = 4096;  // Cutting one up may take time by their square.
    std::vector<Collider> colliders;
    if (shape == ObjectShape::polyline) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            if (points[i - 1] != points[i])
                colliders.push_back(Collider::polygon({points[i - 1], points[i]}));
        }
    } else if (points.size() > 1 && points.size() <= most_corners) {
        for (std::vector<glm::vec2>& piece : convex_pieces(points))
            colliders.push_back(Collider::polygon(std::move(piece)));
    }
    return colliders;
}

bool is_a_collider(ObjectShape shape, glm::vec2 size, float rotation) {
    if (shape == ObjectShape::polygon || shape == ObjectShape::polyline) return true;
    if (size.x == size.y && (shape == ObjectShape::ellipse || shape == ObjectShape::capsule)) return true;
    return shape != ObjectShape::ellipse && std::abs(std::sin(2 * rotation)) < 4e-5F;
}

std::vector<Collider> tile_colliders(const Tileset& set, const TileInfo& info, std::uint32_t id,
                                     glm::vec2 room) {
    const bool is_transposed = (id & TileId::flipped_diagonally) != 0;
    const glm::vec2 pixels = pixels_of(set, &info);
    const TilePicture picture{set, pixels, room, is_transposed};
    const glm::vec2 flips{(id & TileId::flipped_horizontally) != 0 ? -1 : 1,
                          (id & TileId::flipped_vertically) != 0 ? 1 : -1};

    const auto in_picture = [&](glm::vec2 point) {
        const glm::vec2 from_middle = (point - pixels / 2.0F) * picture.scale;
        return picture.corner + picture.size / 2.0F +
               flips * (is_transposed ? transposed(from_middle) : from_middle);
    };

    std::vector<Collider> colliders;
    for (const TileShape& shape : info.shapes) {
        if (shape.size == glm::vec2{0}) continue;
        if (!shape.points.empty()) {
            const glm::vec2 way{std::cos(shape.rotation), std::sin(shape.rotation)};
            std::vector<glm::vec2> points = shape.points;
            for (glm::vec2& point : points)
                point = in_picture(shape.middle + glm::mat2{way, {-way.y, way.x}} * point);
            std::ranges::move(colliders_along(shape.shape, points), std::back_inserter(colliders));
            continue;
        }
        const Collider own = collider_around(shape.shape, glm::abs(shape.size), shape.rotation);
        const glm::vec2 half = (own.half_extents + own.radius) * glm::abs(picture.scale);

        Collider& placed = colliders.emplace_back();
        placed.radius = own.radius * std::min(std::abs(picture.scale.x), std::abs(picture.scale.y));
        placed.half_extents = glm::max((is_transposed ? transposed(half) : half) - placed.radius, 0.0F);
        placed.offset = in_picture(shape.middle);
    }
    return colliders;
}

}  // namespace bough::detail

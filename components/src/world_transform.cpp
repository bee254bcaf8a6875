#include <bough/components/world_transform.hpp>

namespace bough::detail {

template <>
const Shape& shape_of<WorldTransform>() {
    static const Shape* const shape = [] {
        Shape& record = new_shape(Shape::Kind::record, typeid(WorldTransform));
        const auto locate = [](void* world) -> void* {
            return &WorldAccess::affine(as<WorldTransform>(world));
        };
        add_member(record, {"matrix", &shape_of<Affine>(), locate});
        return &record;
    }();
    return *shape;
}

}  // namespace bough::detail

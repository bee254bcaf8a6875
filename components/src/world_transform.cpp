#include <bough/components/world_transform.hpp>

namespace bough::reflection {

template <>
const Shape& shape_of<WorldTransform>() {
    static const Shape* const shape = [] {
        Shape& record = new_shape(Shape::Kind::record, typeid(WorldTransform));
        const auto locate = [](void* world) -> void* {
            return &static_cast<WorldTransform*>(world)->affine();
        };
        add_member(record, {"matrix", &shape_of<AffineMatrix>(), locate});
        return &record;
    }();
    return *shape;
}

}  // namespace bough::reflection

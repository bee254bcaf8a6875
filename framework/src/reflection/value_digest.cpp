#include <bough/framework/detail/reflection/value_digest.hpp>

#include <bough/framework/reflection/value_text.hpp>

#include <boost/container_hash/hash.hpp>

namespace bough::detail {
namespace {

constexpr int deepest_nesting = 64;

void add_to(std::size_t& digest, const Shape& shape, void* value, int nesting) {
    if (nesting > deepest_nesting) return;
    switch (shape.kind) {
        case Shape::Kind::string: return boost::hash_combine(digest, *static_cast<const std::string*>(value));
        case Shape::Kind::shared: return boost::hash_combine(digest, shape.get_shared(value).get());
        case Shape::Kind::record:
            for (const Member& member : shape.members)
                add_to(digest, *member.shape, member.locate(value), nesting + 1);
            return;
        case Shape::Kind::list:
        case Shape::Kind::optional:
            boost::hash_combine(digest, shape.size(value));
            return shape.each(value,
                              [&](void* element) { add_to(digest, shape.element(), element, nesting + 1); });
        default: return boost::hash_combine(digest, value_text(shape, value));
    }
}

}  // namespace

std::uint64_t value_digest(const Shape& shape, void* value) {
    std::size_t digest = 0;
    add_to(digest, shape, value, 0);
    return digest;
}

}  // namespace bough::detail

#include <bough/framework/detail/reflection/value_digest.hpp>

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>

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
        case Shape::Kind::keyed: {
            std::size_t sum = 0;  // The same in any order.
            shape.each_entry(value, [&](void* key, void* element) {
                std::size_t entry = 0;
                add_to(entry, shape.key(), key, nesting + 1);
                if (element != nullptr) add_to(entry, shape.element(), element, nesting + 1);
                sum += stable_hash(std::to_string(entry));
            });
            return boost::hash_combine(digest, sum);
        }
        case Shape::Kind::variant: {
            const Alternative* held = shape.held(shape, value);
            boost::hash_combine(digest, held);
            return shape.each(value, [&](void* part) { add_to(digest, *held->shape, part, nesting + 1); });
        }
        case Shape::Kind::converted:
            return shape.each(
                value, [&](void* stand_in) { add_to(digest, shape.element(), stand_in, nesting + 1); });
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

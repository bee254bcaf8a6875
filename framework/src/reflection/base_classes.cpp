#include <bough/framework/detail/reflection/base_classes.hpp>

#include <algorithm>
#include <array>

namespace bough {

std::vector<detail::BaseClass> detail::all_bases(const TypeInfo& type,
                                                 std::span<const TypeInfo* const> wanted) {
    if (type.base == nullptr) return base_classes(type, wanted);
    std::vector<BaseClass> bases = base_classes(*type.base, wanted);
    for (BaseClass& base : bases) ++base.distance;
    bases.push_back({.key = type.base->key, .distance = 1, .upcast = {}});
    return bases;
}

bool reflection::derives_from(const TypeInfo& type, const TypeInfo& base) {
    return std::ranges::count(detail::all_bases(type, std::array{&base}), base.key, &detail::BaseClass::key) >
           0;
}

}  // namespace bough

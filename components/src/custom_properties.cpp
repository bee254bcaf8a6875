#include <bough/components/custom_properties.hpp>

#include <algorithm>

namespace bough {

const CustomProperty* find_property(const std::vector<CustomProperty>& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &CustomProperty::name);
    if (found != properties.end()) return &*found;
    const std::size_t dot = name.find('.');
    const CustomProperty* outer = dot != name.npos ? find_property(properties, name.substr(0, dot)) : nullptr;
    return outer != nullptr ? find_property(outer->items, name.substr(dot + 1)) : nullptr;
}

}  // namespace bough

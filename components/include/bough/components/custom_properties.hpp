#pragma once

#include <bough/scenegraph/node.hpp>

#include <boost/describe/class.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace bough {

/// A value that a designer has put on something in Tiled or Blender: a single one, a list or a struct.
struct CustomProperty {
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Node>;

    std::string name{};                   ///< Empty for an item of a list.
    Value value{};                        ///< None for a list or a struct.
    std::vector<CustomProperty> items{};  ///< Of a list, or a struct's members.
    bool is_list = false;
};

/// By a name such as `loot`, or `patrol.stops` for a member of a struct. Null if there is none.
const CustomProperty* find_property(const std::vector<CustomProperty>& properties, std::string_view name);

/// Those of a node's properties that have not become fields of components, such as lists.
struct CustomProperties {
    std::vector<CustomProperty> list{};
};

BOOST_DESCRIBE_STRUCT(CustomProperty, (), (name, value, items, is_list))
BOOST_DESCRIBE_STRUCT(CustomProperties, (), (list))

}  // namespace bough

// How custom properties and the fields of components correspond.
#pragma once

#include <bough/components/custom_properties.hpp>
#include <bough/framework/reflection/field_path.hpp>
#include <bough/framework/saved_value.hpp>

#include "../table/cell_reader.hpp"

#include <glm/vec4.hpp>

#include <optional>

namespace bough::detail {

/// Of lists and structs. A scene file could not hold much more.
constexpr int deepest_property = 24;

/// A value, a list or an empty struct, with the names of the structs around it.
struct FlatProperty {
    std::string name;       ///< Such as `engine.power`, as the file spells it.
    std::string type_name;  ///< `engine`
    std::string path;       ///< `power`
    const CustomProperty* property;

    FlatProperty(std::string dotted, const CustomProperty& given);

    bool is_struct() const {
        return !property->is_list && std::holds_alternative<std::monostate>(property->value);
    }
};

std::vector<FlatProperty> flatten(const std::vector<CustomProperty>& properties);

/// As JSON would have it, with what `refer` makes of each node.
SavedValue data_of(const CustomProperty& property, const std::function<SavedValue(Node)>& refer);

/// The field at that path, be it in other letter case. For a struct that has a field `value`, it is that one.
std::optional<FieldPath> field_at(const Shape& component, std::string_view path);

/// Sets fields from properties. Throws an Error if one does not fit.
class PropertyWriter {
public:
    /// Finds the node that a number or a text stands for.
    explicit PropertyWriter(CellReader::Resolve resolve);
    PropertyWriter(const PropertyWriter&) = delete;
    PropertyWriter& operator=(const PropertyWriter&) = delete;

    void set(const TypeInfo& type, const FieldPath& field, const CustomProperty& property, void* component);
    /// Throws unless each Ref that was set has its component by now.
    void check_refs();

private:
    std::string text_of(const CustomProperty& property);

    std::vector<Node> nodes_;  ///< Those in the property at hand, which stand in its text as `@0`, `@1`, ...
    CellReader cells_;
    std::vector<CellReader::AwaitedComponent> awaited_;
};

/// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
std::optional<glm::vec4> colour_in(std::string_view text);

}  // namespace bough::detail

#pragma once

#include <bough/scenegraph/runtime_types.hpp>
#include <bough/scenegraph/scene.hpp>

#include "property_fields.hpp"

#include <set>

namespace bough::detail {

/// A run-time type that gains fields, and wider ones, to hold a file's properties beside those of earlier
/// files.
class GrowingType {
public:
    /// `earlier` is the type that a file has given that name, or null.
    GrowingType(std::string name, const TypeInfo* earlier, Node any_node);

    /// The path of the field that will hold the property; none if that field holds another kind of value.
    std::optional<std::string> make_room(const FlatProperty& flat, const std::string& field_type);

    /// The type with all the fields so far. Throws an Error if it cannot be defined.
    std::shared_ptr<const TypeInfo> type() const;
    /// The nodes that have a component of the earlier type.
    const std::vector<Node>& earlier_nodes();

    /// Registers `type()`, and replaces each component of the earlier type with one of that.
    void replace_earlier(const TypeInfo& grown, PropertyWriter& writer);

private:
    bool widen(FieldSpec& field, const std::string& path, const CustomProperty& property,
               const std::string& wanted);
    bool has_long_number(const std::string& path);

    std::string name_;
    std::shared_ptr<const TypeInfo> earlier_;
    Node any_node_;
    std::vector<FieldSpec> fields_;
    std::set<std::string> paths_of_long_numbers_;  ///< Which an f64 would round.
    std::optional<std::vector<Node>> earlier_nodes_;
};

}  // namespace bough::detail

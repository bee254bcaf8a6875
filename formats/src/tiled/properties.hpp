#pragma once

#include <bough/components/custom_properties.hpp>

#include "project.hpp"

#include <set>

namespace bough::detail::tiled {

/// Works out the custom properties of a map's parts, with the defaults of their classes.
class PropertyReader {
public:
    PropertyReader(const std::filesystem::path& map_folder, const LoadOptions& options)
        : project_{map_folder, options}, limits_{options.limits} {}

    /// By their Tiled IDs. All must be here before properties are read.
    std::map<std::string, Node, std::less<>> objects;

    /// Those of the class, and then of each owner: a later one replaces an earlier one. An owner may be null.
    std::vector<CustomProperty> read(const std::string& class_name,
                                     const std::vector<const Element*>& owners);
    /// The same for properties that will be components, and so count against `Limits::columns`.
    std::vector<CustomProperty> read_for_node(const std::string& class_name,
                                              const std::vector<const Element*>& owners);
    /// The IDs that those have referred to in vain.
    std::set<std::string> missing_objects;

    /// False if there is none: Tiled leaves a reference to an object that has been deleted as it was.
    Node object(std::string_view id) const;

private:
    std::vector<CustomProperty> read_members(const std::string& class_name,
                                             const std::vector<const Element*>& owners, int depth);
    /// `versions` are the elements that give one property a value, with the one that counts last.
    CustomProperty read_property(const std::vector<const Element*>& versions, int depth);
    CustomProperty::Value value_of(const Element& property, const std::string& type);

    Project project_;
    const Limits& limits_;
    std::set<std::string> names_;
    std::size_t bytes_ = 0;
    bool is_for_node_ = false;
};

}  // namespace bough::detail::tiled

#include "properties.hpp"

#include <bough/query/detail/numbers.hpp>

#include "../properties/property_fields.hpp"

#include <algorithm>
#include <cmath>

namespace bough::detail::tiled {

std::vector<CustomProperty> PropertyReader::read(const std::string& class_name,
                                                 const std::vector<const Element*>& owners) {
    is_for_node_ = false;
    return read_members(class_name, owners, 0);
}

std::vector<CustomProperty> PropertyReader::read_for_node(const std::string& class_name,
                                                          const std::vector<const Element*>& owners) {
    is_for_node_ = true;
    return read_members(class_name, owners, 0);
}

Node PropertyReader::object(std::string_view id) const {
    const auto found = objects.find(id);
    return found != objects.end() && id != "0" && !id.empty() ? found->second : Node{};
}

std::vector<CustomProperty> PropertyReader::read_members(const std::string& class_name,
                                                         const std::vector<const Element*>& owners,
                                                         int depth) {
    std::map<std::string, std::vector<const Element*>> versions;
    const auto add_list = [&](const Element& list) {
        for (const Element& property : list.children) {
            if (property.tag == "property") versions[property.text("name")].push_back(&property);
        }
    };
    if (const Element* defaults = project_.members_of(class_name)) add_list(*defaults);
    for (const Element* owner : owners) {
        if (owner == nullptr) continue;
        for (const Element& list : owner->children) {
            if (list.tag == "properties") add_list(list);
        }
    }

    std::vector<CustomProperty> properties;
    for (const auto& [name, elements] : versions) {
        if (is_for_node_ && names_.insert(name).second && names_.size() > limits_.columns)
            elements.back()->fail("the map has " +
                                  limits_.exceeded(&Limits::columns, "different properties"));
        properties.push_back(read_property(elements, depth));
        properties.back().name = name;
    }
    return properties;
}

CustomProperty PropertyReader::read_property(const std::vector<const Element*>& versions, int depth) {
    const Element& last = *versions.back();
    if (depth > deepest_property)
        last.fail("its lists and classes nest more than " + std::to_string(deepest_property) + " deep");
    bytes_ += sizeof(CustomProperty) + last.text("name").size() + last.text("value", last.content).size();
    if (bytes_ > limits_.decoded_bytes)  // Many objects can take theirs from one class or template.
        last.fail("the map's properties would take " + limits_.exceeded(&Limits::decoded_bytes, "bytes"));

    CustomProperty property;
    const std::string type = last.text("type");
    if (type == "class") {
        std::string class_name;
        std::vector<const Element*> owners;
        for (const Element* version : versions) {
            if (version->text("propertytype", class_name) != class_name) owners.clear();
            class_name = version->text("propertytype", class_name);
            owners.push_back(version);
        }
        property.items = read_members(class_name, owners, depth + 1);
    } else if (type == "list") {
        property.is_list = true;
        for (const Element& item : last.children) {
            if (item.tag == "item") property.items.push_back(read_property({&item}, depth + 1));
        }
    } else {
        // In JSON, only its class says whether a member's number is an int, a float or an object.
        const std::string declared = versions.front()->text("type");
        const bool is_narrower =
            last.has("untyped") && type == "float" && (declared == "int" || declared == "object");
        property.value = value_of(last, is_narrower ? declared : type);
    }
    return property;
}

CustomProperty::Value PropertyReader::value_of(const Element& property, const std::string& type) {
    std::string text = property.text("value", property.content);
    if (type == "object") {
        if (is_for_node_ && !object(text) && !text.empty() && text != "0") missing_objects.insert(text);
        return object(text);
    }
    if (type == "bool" && (text.empty() || text == "0" || text == "1" || truth_in(text)))
        return text == "1" || truth_in(text) == true;
    if (type != "int" && type != "float") return text;

    const std::optional<CellNumber> number = number_in(text.empty() ? "0" : text);
    if (!number) return text;
    if (const auto whole = parse_number<std::int64_t>(number->digits); whole && type == "int") return *whole;
    return parse_number<double>(number->digits).value_or(0);
}

}  // namespace bough::detail::tiled

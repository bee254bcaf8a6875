#pragma once

#include <bough/formats/field_text.hpp>
#include <bough/framework/text.hpp>

#include "../control/watchpoints.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

namespace bough::detail::inspector {

namespace json = boost::json;

/// Whether it is a component type that histories and saves leave out.
inline bool is_transient(const Scene& scene, const std::string& component) {
    const reflection::TypeInfo* type = scene.registry().find_type(component);
    return type != nullptr && reflection::is_transient(*type->shape);
}

/// A JSON object from the browser. A key that is missing reads as empty, and one of another type throws.
class Request {
public:
    explicit Request(std::string_view text) : object_{json::parse(text).as_object()} {}

    template <class T>
    T get(std::string_view key) const {
        const json::value* value = object_.if_contains(key);
        return value != nullptr ? json::value_to<T>(*value) : T{};
    }

    std::string text(std::string_view key) const { return get<std::string>(key); }

    FieldAddress field() const { return {text("node"), text("component"), text("field")}; }

    Node node(const Scene& scene) const {
        if (const Node found = scene.find_id(text("node"))) return found;
        throw Error("the node " + in_quotes(text("node")) + " is not in the scene now");
    }

private:
    json::object object_;
};

}  // namespace bough::detail::inspector

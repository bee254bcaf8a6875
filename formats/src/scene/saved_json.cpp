#include "saved_json.hpp"

#include <bough/framework/text.hpp>

#include "../json/faults.hpp"
#include "../json/writer.hpp"
#include "format.hpp"

namespace bough::detail::scene_file {
namespace {

void write_data(json::Writer& json, const SavedValue& data) {
    switch (data.kind()) {
        case SavedValue::Kind::null: return json.null();
        case SavedValue::Kind::boolean: return json.value(data.as<bool>());
        case SavedValue::Kind::number: return json.verbatim(data.digits());
        case SavedValue::Kind::text:
            require_utf8(data.as<std::string>(), "a field's value");
            return json.value(data.as<std::string>());
        case SavedValue::Kind::list:
            return json.array(data.items(), [&](const SavedValue& item) { write_data(json, item); });
        case SavedValue::Kind::record:
            return json.object([&] {
                for (const auto& [name, value] : data.fields()) {
                    require_utf8(name, "a field's name");
                    write_data(json.key(name), value);
                }
            });
    }
}

}  // namespace

SavedValue data_of(json::Value json, int depth) {
    constexpr int most_levels_a_field = 2;  // An entry of a map is a list in a list.
    if (depth > most_levels_a_field * max_field_depth) json.fail("the value is " + nested_too_deep());
    if (json.is(json::Kind::boolean)) return json.boolean();
    if (json.is(json::Kind::number)) return SavedValue::number(std::string{json.digits()}, json.f64());
    if (json.is(json::Kind::string)) return json.string();
    SavedValue data;
    if (json.is(json::Kind::array)) {
        data = SavedValue::list();
        for (const json::Value item : json.elements()) data.items().push_back(data_of(item, depth + 1));
    } else if (json.is(json::Kind::object)) {
        data = SavedValue::record();
        for (const auto& [key, value] : json.members())
            data.fields().push_back({std::string{key.string()}, data_of(value, depth + 1)});
    }
    return data;
}

SavedValue parse_data(const std::string& json) {
    const json::Document document{json, ""};
    try {
        return data_of(json::Value{document});
    } catch (const json::Fault& fault) {
        throw Error(fault.what());
    }
}

std::string json_of(const SavedValue& data) {
    json::Writer json;
    write_data(json, data);
    return json.take();
}

}  // namespace bough::detail::scene_file

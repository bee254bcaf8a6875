#include "upgrades.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/saved_value.hpp>
#include <bough/framework/text.hpp>

#include "format.hpp"
#include "saved_json.hpp"

#include <algorithm>

namespace bough::detail::scene_file {
namespace {

std::string_view renamed(std::string_view name, const Shape& record) {
    // A field may have been renamed again since.
    for (std::size_t step = 0; step < record.former_fields.size() && record.find_member(name) == nullptr;
         ++step) {
        const auto former = std::ranges::find(record.former_fields, name, &FormerField::was);
        if (former != record.former_fields.end()) name = former->is;
    }
    return name;
}

}  // namespace

std::size_t saved_version(json::Value object, const Shape& record) {
    const std::optional<json::Value> given = object.find(version_key);
    if (!given) return 1;
    const auto saved = static_cast<std::size_t>(given->integer(1, std::numeric_limits<int>::max()));
    if (saved > record.version()) {
        given->fail("this was saved by a newer program: its " + record.name + " is of version " +
                    std::to_string(saved) + ", and this program's is of version " +
                    std::to_string(record.version()));
    }
    return saved;
}

std::string_view current_name(json::Value object, json::Value key, const Shape& record) {
    const std::string_view name = renamed(key.string(), record);
    if (name == key.string()) return name;
    for (const json::Member& other : object.members()) {
        if (other.key.string() != key.string() && renamed(other.key.string(), record) == name)
            key.fail(in_quotes(key.string()) + " and " + in_quotes(other.key.string()) +
                     " are two names of one field");
    }
    return name;
}

json::Document upgraded(json::Value object, const Shape& record, std::size_t from_version) {
    SavedValue data = SavedValue::record();
    for (const auto& [key, value] : object.members()) {
        if (key.string() == name_key || key.string() == id_key || key.string() == version_key) continue;
        data.fields().push_back({std::string{current_name(object, key, record)}, data_of(value)});
    }

    std::size_t reached = from_version;
    try {
        while (reached < record.version()) {
            record.upgrades[reached++ - 1](data);
            for (SavedValue::Field& field : data.fields())
                field.name = std::string{renamed(field.name, record)};
        }
        return {json_of(data), ""};
    } catch (const std::exception& error) {
        object.fail("cannot upgrade this " + record.name + " to version " + std::to_string(reached) + ": " +
                    error.what());
    }
}

}  // namespace bough::detail::scene_file

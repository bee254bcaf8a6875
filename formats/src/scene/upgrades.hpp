// Brings a struct that older code saved up to date, by its former names and its upgrades. These throw a
// Fault.
#pragma once

#include "../json/value.hpp"

#include <bough/framework/reflection/shape.hpp>

namespace bough::detail::scene_file {

/// Refuses one from newer code.
std::size_t saved_version(json::Value object, const Shape& record);

/// What the field with that key in the object is called now. Refuses one that is given under two names.
std::string_view current_name(json::Value object, json::Value key, const Shape& record);

/// The object's fields as the record's present version has them.
json::Document upgraded(json::Value object, const Shape& record, std::size_t from_version);

}  // namespace bough::detail::scene_file

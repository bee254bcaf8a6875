// From JSON to a SavedValue, and back.
#pragma once

#include "../json/value.hpp"

#include <bough/framework/saved_value.hpp>

namespace bough::detail::scene_file {

/// Throws a Fault. `depth` counts the lists and objects around it.
SavedValue data_of(json::Value json, int depth = 0);

// These throw an Error.
SavedValue parse_data(const std::string& json);
std::string json_of(const SavedValue& data);

}  // namespace bough::detail::scene_file

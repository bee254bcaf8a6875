#pragma once

#include <bough/formats/load.hpp>

#include "../json/value.hpp"

namespace bough::detail::gltf {

/// Warns of required extensions that bough lacks; and with `report_unread`, of all else that it passes over.
void report_unread(json::Value file, const std::string& file_name, const LoadOptions& options);

}  // namespace bough::detail::gltf

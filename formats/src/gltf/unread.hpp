#pragma once

#include <bough/formats/load.hpp>

#include "table.hpp"

namespace bough::detail::gltf {

/// Warns of each required extension that is not drawn; and if the options ask, of what was not even carried
void report_unread(const Tables& tables, const std::string& file_name, const LoadOptions& options);

}  // namespace bough::detail::gltf

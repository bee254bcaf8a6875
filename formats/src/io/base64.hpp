#pragma once

#include <string>

namespace bough::detail {

/// White space is passed over. Throws an Error.
std::string from_base64(std::string text);

std::string to_base64(const std::string& bytes);

}  // namespace bough::detail

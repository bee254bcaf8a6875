#pragma once

#include <map>
#include <string>

namespace fuzz {

/// Gives bytes to one reader, and uses what comes of them. Returns whether they were accepted.
/// Throws a std::logic_error if bough breaks a promise; anything else that escapes is a fault too.
using Target = bool (*)(const std::string& input);

/// By the name of the folder that has their seeds.
const std::map<std::string, Target>& targets();

}  // namespace fuzz

#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bough {

class Registry;
class Scene;

/// A scene that is built in code, and that the command line knows by name.
struct Sample {
    std::string name{};
    std::string summary{};               ///< One line, for `list`.
    std::vector<std::string> systems{};  ///< What `run` applies when no `--system` is given.
    std::function<void(Scene&)> build{};
    std::function<void(Registry&)> register_types{};  ///< Optional: adds its own components and systems.
};

}  // namespace bough

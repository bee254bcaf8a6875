#pragma once

#include <bough/framework/reflection/type_name.hpp>

#include <string>

namespace bough::reflection {

/// A relation as a registry knows it. Its name is what tells it from others.
struct RelationType {
    std::string name;
    bool exclusive = false;
    bool symmetric = false;
    TypeKey cpp_type = 0;  ///< Of the struct that stands for it, if one does.

    /// As a scene file declares it.
    std::string text() const {
        return std::string{exclusive ? "exclusive " : ""} + (symmetric ? "symmetric " : "") + "relation";
    }

    bool has_options_of(const RelationType& other) const {
        return exclusive == other.exclusive && symmetric == other.symmetric;
    }
};

}  // namespace bough::reflection

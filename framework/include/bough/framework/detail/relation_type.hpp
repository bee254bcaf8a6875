#pragma once

#include <string>

namespace bough::detail {

/// A relation as a registry knows it. Its name is what tells it from others.
struct RelationType {
    std::string name;
    bool exclusive = false;
    bool symmetric = false;

    /// As a scene file declares it.
    std::string text() const {
        return std::string{exclusive ? "exclusive " : ""} + (symmetric ? "symmetric " : "") + "relation";
    }

    bool operator==(const RelationType&) const = default;
};

}  // namespace bough::detail

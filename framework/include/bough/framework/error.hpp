#pragma once

#include <stdexcept>

namespace bough {

/// What bough throws, in every build type. The scene is left as it was.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace bough

#pragma once

#include <string>

namespace bough::detail::inspector {

struct Reply {
    std::string text;  ///< JSON; or if the request was refused, the reason in words.
    bool refused = false;
};

}  // namespace bough::detail::inspector

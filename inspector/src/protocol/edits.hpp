#pragma once

#include "request.hpp"

namespace bough::detail::inspector {

struct MadeEdit {
    std::string label;  ///< `destroy /crate`
    Node selected;      ///< What the user will want to see next.
};

/// Throws if the request is unfit.
MadeEdit make_edit(const Scene& scene, const Request& request);

}  // namespace bough::detail::inspector

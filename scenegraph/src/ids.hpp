#pragma once

#include "identities.hpp"

namespace bough::detail {

/// `set_id` for nodes and components alike: throws if the ID is unfit, or another's.
void assign_id(Storage& storage, Holder holder, std::string_view id);

}  // namespace bough::detail

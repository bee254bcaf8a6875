#pragma once

namespace bough {

/// Marks an event entity. A SystemManager destroys the node one full round of its systems after the flag
/// appeared, so each system meets it once, whether it runs before or after the one that made it.
struct OneFrame {};

}  // namespace bough

// Besides T and const T, an EntitySystem or `each` may list these.
#pragma once

namespace bough {

/// The node must have a T, which is not passed. For flags and entity classes.
template <class T>
struct With;

/// The node must have no T.
template <class T>
struct Without;

/// Passed as a `T*`, which is null if the node has none.
template <class T>
struct Optional;

/// Passed as a `T&`, but only if it was added or given out for writing since this system last saw it. The
/// system's own access through that parameter does not count. Of several, one changed is enough.
template <class T>
struct Changed;

}  // namespace bough

#pragma once

#include <string_view>

namespace bough {

/// Says how a type is saved, where its description is not enough. Specialize it right after the type, with
/// any of these static members. docs/saving.md has an example of each.
///
///     static S save(const T& value);     // T is saved as an S, which is any type that can be saved,
///     static T load(S saved);            // and is made from one again.
///     static constexpr bool transient = true;                       // T is left out of saves.
///     static constexpr std::array former_names{"Player"};
///     static constexpr std::array former_fields{FormerField{"hp", "health"}};
///     static constexpr int version = 2;                             // 1 unless it is given.
///     static void upgrade(ToVersion<2>, SavedValue& fields);        // One for each version after 1.
template <class T>
struct SaveTraits {};

/// A field that has been renamed.
struct FormerField {
    std::string_view was;
    std::string_view is;
};

/// Marks the `upgrade` that turns the fields of version `Version - 1` into those of `Version`.
template <int Version>
struct ToVersion {};

}  // namespace bough

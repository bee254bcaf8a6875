#pragma once

#include <bough/framework/registry.hpp>

namespace bough::detail {

/// A scene as its registry sees it: the framework knows nothing of trees.
class Directory {
public:
    virtual ~Directory() = default;

    virtual std::optional<Registry::Entry> with_id(std::string_view id) const = 0;
    virtual std::vector<Registry::Entry> named(std::string_view name) const = 0;
    virtual std::vector<Registry::Entry> entries() const = 0;
    virtual std::vector<const TypeInfo*> types_in_use() const = 0;
};

/// The library's way into a Registry's private parts.
struct RegistryAccess {
    static void attach(Registry& registry, const Directory& directory) { registry.directory_ = &directory; }

    static std::size_t type_count(const Registry& registry);

    /// Forgets the types, after the first `count` that were registered, that pass the test.
    static void forget_newer(Registry& registry, std::size_t count,
                             const std::function<bool(const TypeInfo&)>& test);
};

}  // namespace bough::detail

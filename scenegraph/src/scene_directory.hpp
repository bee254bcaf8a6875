#pragma once

#include <bough/framework/detail/registry_access.hpp>

#include "identities.hpp"

namespace bough::detail {

/// Tells a scene's registry about its nodes and labelled components. Entries are built on demand.
class SceneDirectory final : public Directory {
public:
    explicit SceneDirectory(Storage& storage) : storage_{storage} {}

    std::optional<Registry::Entry> with_id(std::string_view id) const override;
    std::vector<Registry::Entry> named(std::string_view name) const override;
    std::vector<Registry::Entry> entries() const override;
    std::vector<const TypeInfo*> types_in_use() const override;

private:
    Registry::Entry entry(Holder holder) const;
    std::vector<Registry::Entry> collect(const std::function<bool(const std::string& name)>& wanted) const;

    Storage& storage_;
};

}  // namespace bough::detail

#pragma once

#include <bough/framework/detail/registry/registry_access.hpp>

#include "naming.hpp"

namespace bough::detail {

/// Tells a scene's registry about its nodes and labelled components. Entries are built on demand.
class SceneDirectory final : public Directory {
public:
    explicit SceneDirectory(Storage& storage) : storage_{storage}, naming_{storage.state<Naming>()} {
        RegistryAccess::attach(storage.registry, *this);
    }

    std::optional<Registry::Entry> with_id(std::string_view id) const override;
    std::vector<Registry::Entry> named(std::string_view name) const override;
    std::vector<Registry::Entry> entries() const override;
    std::vector<const TypeInfo*> types_in_use() const override;

private:
    Registry::Entry entry(Holder holder) const;
    bool sort_into_pre_order(std::vector<Holder>& holders) const;

    Storage& storage_;
    Naming& naming_;
};

}  // namespace bough::detail

#include <bough/scenegraph/detail/apply.hpp>

#include <bough/framework/detail/registry_access.hpp>

namespace bough::detail {

std::string registered_name(const Visit& at, const TypeInfo& type) {
    return at.node() ? RegistryAccess::name_of(NodeAccess::storage(at.node()).registry, type) : type.name;
}

}  // namespace bough::detail

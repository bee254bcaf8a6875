#include <bough/scenegraph/detail/traversal/apply.hpp>

#include <bough/framework/registry.hpp>

namespace bough::detail {

CurrentVisit::CurrentVisit(const HandlerArguments& given)
    : nowhere_{.event = given.event}, at{given.visit != nullptr ? *given.visit : lone_} {}

std::string registered_name(const Visit& at, const TypeInfo& type) {
    const Node node = at.node();
    return node ? NodeAccess::storage(node).registry.name_of(type) : type.name;
}

}  // namespace bough::detail

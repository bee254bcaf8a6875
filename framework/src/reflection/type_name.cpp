#include <bough/framework/reflection/type_name.hpp>

#include <bough/framework/text.hpp>

#include "type_spelling.hpp"

#include <boost/core/demangle.hpp>

#include <algorithm>
#include <bit>

namespace bough::reflection {

TypeKey key_of(const std::type_info& type) {
    std::string identity = type.name();
    if (detail::names_a_private_type(boost::core::demangle(type.name()))) {
        identity += '@' + std::to_string(std::bit_cast<std::uintptr_t>(&type));
    }
    return std::max<TypeKey>(stable_hash(identity), 1);
}

std::string short_name(const std::type_info& type) {
    std::string full_name = boost::core::demangle(type.name());
#ifndef __GLIBCXX__
    full_name = detail::as_gnu_spells(full_name);
#endif
    return detail::without_namespaces(full_name);
}

std::string type_id(std::string_view name) { return "type:" + std::string{name}; }

}  // namespace bough::reflection

bough::reflection::TypeKey bough::detail::early_key_of(const std::type_info& type) noexcept {
    return key_of(type);
}

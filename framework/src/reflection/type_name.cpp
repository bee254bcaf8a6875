#include <bough/framework/reflection/type_name.hpp>

#include <bough/framework/text.hpp>

#include <boost/core/demangle.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace bough::reflection {
namespace {

/// Whether another source file could hold a different type of the same name.
bool is_private(std::string_view full_name) {
    constexpr std::array marks{"(anonymous namespace)", ")::", " const::", "{lambda", "{unnamed", "$_"};
    return std::ranges::any_of(marks, [&](auto mark) { return full_name.find(mark) != full_name.npos; });
}

}  // namespace

TypeKey key_of(const std::type_info& type) {
    std::string identity = type.name();
    if (is_private(boost::core::demangle(type.name()))) {
        identity += '@' + std::to_string(std::bit_cast<std::uintptr_t>(&type));
    }
    return std::max<TypeKey>(stable_hash(identity), 1);
}

std::string short_name(const std::type_info& type) {
    const std::string full = boost::core::demangle(type.name());
    std::size_t start = 0;
    int nesting = 0;
    for (std::size_t i = 0; i < full.size(); ++i) {
        if (full[i] == '<' || full[i] == '(') ++nesting;
        if (full[i] == '>' || full[i] == ')') --nesting;
        if (nesting == 0 && full.compare(i, 2, "::") == 0) start = i + 2;
    }
    return full.substr(start);
}

std::string type_id(std::string_view name) { return "type:" + std::string{name}; }

}  // namespace bough::reflection

bough::reflection::TypeKey bough::detail::early_key_of(const std::type_info& type) noexcept {
    return key_of(type);
}

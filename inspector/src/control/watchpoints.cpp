#include "watchpoints.hpp"

#include <bough/formats/field_text.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>

namespace bough::detail::inspector {
namespace {

std::string watched_text(const AnyRef& component, const std::string& field) {
    const auto path = reflection::FieldPath::find(*component.type_info().shape, field);
    if (has_field_text(path)) return field_text(component, field);
    return reflection::value_text(*path.shape, path.locate(component.data()));
}

std::optional<std::string> watched_text(const Scene& scene, const FieldAddress& address) {
    const Node node = scene.find_id(address.node);
    try {
        const AnyRef component = node ? try_get_component(node, address.component) : AnyRef{};
        return component ? std::optional{watched_text(component, address.field)} : std::nullopt;
    } catch (const Error& error) {
        return error.what();  // A value that cannot be spelled is no reason to end the program.
    }
}

std::string change_in_words(const std::optional<std::string>& before,
                            const std::optional<std::string>& after) {
    constexpr std::size_t longest_shown = 60;
    if (!before || !after) return after ? "was added" : "is gone";
    if (std::max(before->size(), after->size()) > longest_shown) return "changed";
    return "changed from " + printable(*before) + " to " + printable(*after);
}

}  // namespace

void Watchpoints::add(const Scene& scene, const FieldAddress& address) {
    remove(address);
    if (list_.size() >= most) throw Error("cannot watch more than " + std::to_string(most) + " fields");
    const Node node = node_from_text(scene, address.node);
    list_.push_back({address, printable(address.dotted() + " of " + to_string(node)),
                     watched_text(get_component(node, address.component), address.field)});
}

void Watchpoints::remove(const FieldAddress& address) {
    std::erase_if(list_, [&](const Watchpoint& watchpoint) { return watchpoint.address == address; });
}

std::optional<std::string> Watchpoints::check(const Scene& scene) {
    std::optional<std::string> first_change;
    for (Watchpoint& watchpoint : list_) {
        std::optional<std::string> now = watched_text(scene, watchpoint.address);
        if (now != watchpoint.value && !first_change)
            first_change = watchpoint.label + ' ' + change_in_words(watchpoint.value, now);
        watchpoint.value = std::move(now);
    }
    return first_change;
}

}  // namespace bough::detail::inspector

// Components by the name of their type, be it compiled or defined at run time.
#pragma once

#include <bough/framework/any_component.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough {

/// A Ref whose type is known only at run time.
class AnyRef {
public:
    AnyRef() = default;
    explicit AnyRef(detail::ComponentHandle handle) : handle_{handle} {}

    explicit operator bool() const { return handle_.alive(); }
    bool operator==(const AnyRef&) const = default;

    // As in AnyComponent. `set` counts as a change.
    std::vector<Field> fields() const { return open(false).fields(); }
    template <class T>
    T get(std::string_view field) const {
        return open(false).get<T>(field);
    }
    template <class T>
    const AnyRef& set(std::string_view field, T value) const {
        open(true).set(field, std::move(value));
        return *this;
    }

    /// Both hops, for this one component. Unlike a lone `accept`, the handler is told the node.
    void accept(System& system) const;

    // As in Ref.
    Node node() const { return checked().node(); }
    std::string type() const { return checked().type_name(); }
    std::string name() const { return checked().name(); }
    void set_name(std::string_view name) const { checked().set_name(name); }
    std::string id() const { return checked().id(); }
    void set_id(std::string_view id) const { checked().set_id(id); }

private:
    const detail::ComponentHandle& checked() const;
    AnyComponent open(bool for_writing) const;

    detail::ComponentHandle handle_;
};

// Like Node's `add`, `get`, `try_get` and `remove`. Each throws if no registered type has that name.
AnyRef add_component(Node node, std::string_view type);
AnyRef get_component(Node node, std::string_view type);
AnyRef try_get_component(Node node, std::string_view type);
bool remove_component(Node node, std::string_view type);

/// All the node's components, by type name.
std::vector<AnyRef> components_of(Node node);

}  // namespace bough

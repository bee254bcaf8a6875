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

    /// Like `Node::remove`, it waits.
    void remove() const;

    /// Both hops, for this one component. Unlike a lone `accept`, the handler is told the node.
    void accept(System& system) const;

    // As in Ref.
    Node node() const { return checked().node(); }
    std::string type() const { return detail::type_name_of(checked()); }
    std::string name() const { return detail::component_name(checked()); }
    void set_name(std::string_view name) const { detail::set_component_name(checked(), name); }
    std::string id() const { return detail::component_id(checked()); }
    void set_id(std::string_view id) const { detail::set_component_id(checked(), id); }

    /// Whether it has been given an ID, which asking for one would do.
    bool has_id() const { return detail::has_component_id(checked()); }

    // For reflection to read. The address is good until the next edit or traversal.
    const reflection::TypeInfo& type_info() const { return checked().column().type(); }
    void* data() const { return checked().address(false); }
    void mark_written() const { checked().address(true); }  ///< For after a write through `data`.

private:
    const detail::ComponentHandle& checked() const {
        if (!handle_.alive()) refuse();
        return handle_;
    }
    [[noreturn]] void refuse() const;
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

namespace reflection {

/// False if the node has none.
AnyRef find_component(Node node, const TypeInfo& type);

/// Moves a value of that type into the node, as `Node::add` does.
AnyRef insert_component(Node node, const TypeInfo& type, void* value);

/// Makes a default value, lets `fill` set its fields, and adds it. If `fill` throws, nothing is added.
AnyRef build_component(Node node, const TypeInfo& type, const std::function<void(void* value)>& fill);

/// The Ref at that address, whatever its type.
AnyRef get_ref(const void* ref);

/// Points the Ref at that address to the node's component of that type, or to nothing if the node is false.
/// For a loader's sake the component need not be there yet; until it is, using the Ref throws.
void set_ref(void* ref, Node node, const TypeInfo& type);

}  // namespace reflection

}  // namespace bough

#pragma once

#include <bough/framework/detail/dispatch/lookup.hpp>
#include <bough/framework/reflection/type_of.hpp>

#include <string>

namespace bough {

class Node;
class Scene;
struct Options;

/// An operation on components: the visitor of the pattern. Derive from `Visitor` to write one.
class System {
public:
    virtual ~System() = default;

    /// Hop two. Finds T's entry in this system's own table, and calls it: see `visit_as` in visitor.hpp.
    /// No list of types is written here, so a new component never needs an edit to System.
    template <class T>
    void visit(T& component) {
        if (handlers_.context.known_type == &reflection::type_of<T>)  // A loop over many Ts looks T up once.
            return handlers_.context.known_entry(*this, &component);

        const detail::Lookup found{handlers_, reflection::type_of<T>, &component};
        if (found.entry != nullptr) found.entry(*this, found.arguments);
    }

    void visit(detail::PointerByMistake /*pointer*/) {}  ///< Explains why `visit(this)` does not compile.

    /// Whether `visit` would find a handler for that type: its own, a base's or AnyComponent's.
    bool handles(const reflection::TypeInfo& type) { return handlers_.route(type).handler != nullptr; }

    /// Applies this system to `from` and to every node below it.
    virtual void run(Node from, const Options& options) = 0;

    virtual void on_start(Scene& /*scene*/) {}
    virtual void on_update(Scene& /*scene*/, float /*dt*/) {}  ///< Once a frame, before `run`.
    virtual void on_stop(Scene& /*scene*/) {}

    const std::string& name() const { return name_; }
    const std::string& type() const { return type_; }
    const std::string& id() const { return id_; }

protected:
    /// An empty name or type becomes the class's name; an empty ID, that type's ID.
    System(const detail::SystemClass& system_class, std::string name, std::string type, std::string id);

private:
    friend struct detail::SystemAccess;

    detail::HandlerTable handlers_;
    std::string name_, type_, id_;
};

}  // namespace bough

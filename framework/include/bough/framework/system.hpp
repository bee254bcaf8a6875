#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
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

    /// Hop two. Looks T up in this system's own table and calls the `apply` found there.
    /// No list of types is written here, so a new component never needs an edit to System.
    template <class T>
    void visit(T& component) {
        handlers_.dispatch(*this, reflection::type_of<T>, &component);
    }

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

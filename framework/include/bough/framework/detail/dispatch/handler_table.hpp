#pragma once

#include <bough/framework/detail/reflection/base_classes.hpp>
#include <bough/framework/detail/reflection/type_map.hpp>
#include <bough/framework/reflection/type_info.hpp>

#include <functional>
#include <typeinfo>
#include <utility>
#include <vector>

namespace bough {
class System;
class Visit;
struct Event;
}  // namespace bough

namespace bough::detail {

struct Cursor;
struct SystemAccess;

/// Which filter, if any, an EntitySystem lists a type in.
enum class Role : std::uint8_t { plain, with, without, optional, changed };

constexpr bool is_required(Role role) { return role != Role::without && role != Role::optional; }
constexpr bool is_passed(Role role) { return role != Role::without && role != Role::with; }

/// One `apply` of a Visitor, or one term of an EntitySystem.
struct Handler {
    const TypeInfo* type = nullptr;  ///< Null for AnyComponent.
    bool writes = false;
    bool takes_visit = false;
    Role role = Role::plain;
    void (*call)(System& system, void* component, const TypeInfo& real_type) = nullptr;
};

/// Which handler takes a type.
struct Route {
    const Handler* handler = nullptr;  ///< Null if the type is skipped.
    Upcast upcast;
};

/// What all systems of one class share.
struct SystemClass {
    std::string name;
    bool has_enter = false;
    bool has_leave = false;
    std::vector<Handler> handlers{};  ///< In the order listed.
    std::vector<Handler> terms{};     ///< An EntitySystem's.
    void (*process_node)(System& system,
                         Cursor& cursor) = nullptr;  ///< An EntitySystem's answer to Node::accept.
};

/// A function stands for a type, since its address is known without a call.
using TypeOf = const TypeInfo& (*)();

/// The component on which a traversal is making hop one. Whatever else reaches hop two is a part that its
/// `accept` passes on, or the subject of a lone `accept`.
struct Subject {
    const TypeInfo& type;
    const void* address = nullptr;
    bool written = false;                    ///< A handler that writes has been given it, or a part of it.
    decltype(Handler::call) call = nullptr;  ///< Its handler, if the context has a shortcut.
};

/// What hop two needs besides the component. `accept(System&)` has no room for it, so it waits in the system.
struct HandlerContext {
    Visit* visit = nullptr;        ///< Null on a lone accept.
    const Event* event = nullptr;  ///< That of a lone accept.
    Subject* subject = nullptr;

    /// Hop two for this type goes straight to the subject's handler. Whoever sets it must hold a Pin.
    TypeOf shortcut = nullptr;
};

/// Is told of each hop two, and must make the call.
class HopObserver {
public:
    virtual ~HopObserver() = default;
    virtual void hop_two(const TypeInfo& type, void* component, const Route& route,
                         const std::function<void()>& call) = 0;
};

/// A system's own dispatch table. It is open: a type gets its entry when it is first met.
class HandlerTable {
public:
    explicit HandlerTable(const SystemClass& system_class) : class_{&system_class} {}
    HandlerTable(const HandlerTable& other) : class_{other.class_} {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): a system keeps its class.
    HandlerTable& operator=(const HandlerTable& /*other*/) { return *this; }

    /// Sets the context for as long as it lives.
    class Scope {
    public:
        Scope(HandlerTable& table, HandlerContext context)
            : table_{table}, outer_{std::exchange(table.context_, context)} {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { table_.context_ = outer_; }

        HandlerContext outer() const { return outer_; }

    private:
        HandlerTable& table_;
        HandlerContext outer_;
    };

    /// Sets the observer, or none, for as long as it lives.
    class Watch {
    public:
        Watch(HandlerTable& table, HopObserver* observer)
            : table_{table},
              outer_{std::exchange(table.observer_, observer)},
              scope_{table, {table.context_.visit, table.context_.event}} {}
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch() { table_.observer_ = outer_; }

    private:
        HandlerTable& table_;
        HopObserver* outer_;
        Scope scope_;
    };

    void dispatch(System& system, TypeOf type, void* component) {
        if (type == context_.shortcut) [[likely]] {
            return context_.subject->call(system, component, context_.subject->type);
        }
        dispatch(system, type(), component);
    }

    /// For a type that has no C++ name.
    void dispatch(System& system, const TypeInfo& type, void* component);

    /// Good until the next call.
    const Route& route(const TypeInfo& type) {
        const Route* known = routes_.find(route_key(type));
        return known != nullptr ? *known : add_route(type);
    }

    const SystemClass& system_class() const { return *class_; }
    HandlerContext context() const { return context_; }

private:
    /// Run-time types all go to AnyComponent, so however many come and go, they share one entry.
    static TypeKey route_key(const TypeInfo& type) { return type.is_runtime ? 1 : type.key; }

    bool is_subject(const TypeInfo& type, const void* component) const;
    const Route& add_route(const TypeInfo& type);

    const SystemClass* class_;
    TypeMap<Route> routes_;
    HandlerContext context_;
    HopObserver* observer_ = nullptr;
};

/// The type's own handler; else its nearest base's, the first listed on a tie; else AnyComponent's.
Route choose_route(const SystemClass& system_class, const TypeInfo& type);

}  // namespace bough::detail

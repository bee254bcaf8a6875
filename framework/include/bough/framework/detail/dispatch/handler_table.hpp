#pragma once

#include <bough/framework/detail/dispatch/hop_observer.hpp>
#include <bough/framework/detail/reflection/base_classes.hpp>
#include <bough/framework/detail/reflection/type_map.hpp>
#include <bough/framework/reflection/type_info.hpp>

#include <string>
#include <utility>
#include <vector>

namespace bough {
class System;
class Visit;
struct Event;
}  // namespace bough

namespace bough::detail {

struct Cursor;
class Filter;
struct SystemAccess;

/// Which filter, if any, an EntitySystem lists a type in.
enum class Role : std::uint8_t { plain, with, without, optional, changed };

constexpr bool is_required(Role role) { return role != Role::without && role != Role::optional; }
constexpr bool is_passed(Role role) { return role != Role::without && role != Role::with; }

/// What hop two passes on to the entry that it has found.
struct HandlerArguments {
    void* component = nullptr;  ///< Already converted to the type that the handler takes.
    const TypeInfo* real_type = nullptr;
    Visit* visit = nullptr;        ///< Null on a lone accept.
    const Event* event = nullptr;  ///< That of a lone accept.
};

/// One `apply` of a Visitor, or one term of an EntitySystem.
struct Handler {
    const TypeInfo* type = nullptr;  ///< Null for AnyComponent.
    bool writes = false;
    bool takes_visit = false;
    Role role = Role::plain;
    void (*call)(System& system, const HandlerArguments& given) = nullptr;
    const char* script_name = nullptr;  ///< Of the function, in a ScriptSystem.
};

/// Which handler takes a type.
struct Route {
    const Handler* handler = nullptr;  ///< Null if the type is skipped.
    Upcast upcast;
};

/// What all systems of one class share.
struct SystemClass {
    std::string name;
    std::vector<Handler> handlers{};  ///< In the order listed.
    std::vector<Handler> terms{};     ///< An EntitySystem's.

    // Null where the class has no `enter`, `leave` or `process_entity`.
    void (*enter)(System& system, Visit& at) = nullptr;
    void (*leave)(System& system, Visit& at) = nullptr;
    void (*process_node)(System& system, const Filter& filter, Cursor& cursor) = nullptr;

    /// Set only in a ScriptSystem, whose handlers are given the whole component.
    std::vector<TypeKey> (*script_bases)(const TypeInfo& type) = nullptr;

    bool is_entity_system() const { return process_node != nullptr; }
};

/// A function stands for a type, since its address is known without a call.
using TypeOf = const TypeInfo& (*)();

/// The component on which a traversal is making hop one. Whatever else reaches hop two is a part that its
/// `accept` passes on, or the subject of a lone `accept`.
struct Subject {
    const TypeInfo& type;
    void* address = nullptr;
    bool written = false;  ///< A handler that writes has been given it, or a part of it.
};

/// What hop two needs besides the component. `accept(System&)` has no room for it, so it waits in the system.
struct HandlerContext {
    Visit* visit = nullptr;        ///< Null on a lone accept.
    const Event* event = nullptr;  ///< That of a lone accept.
    Subject* subject = nullptr;

    /// A loop over one type looks its entry up once. Whoever sets these must hold a Pin.
    TypeOf known_type = nullptr;
    void (*known_entry)(System& system, void* component) = nullptr;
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
        Scope(HandlerTable& table, HandlerContext inner)
            : table_{table}, outer_{std::exchange(table.context, inner)} {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { table_.context = outer_; }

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
              scope_{table, {table.context.visit, table.context.event}} {}
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch() { table_.observer_ = outer_; }

    private:
        HandlerTable& table_;
        HopObserver* outer_;
        Scope scope_;
    };

    /// Good until the next call.
    const Route& route(const TypeInfo& type) {
        const Route* known = routes_.find(route_key(type));
        return known != nullptr ? *known : add_route(type);
    }

    const SystemClass& system_class() const { return *class_; }
    HopObserver* observer() const { return observer_; }

    HandlerContext context;

private:
    /// Run-time types that can only go to AnyComponent share one entry, however many come and go.
    TypeKey route_key(const TypeInfo& type) const {
        return type.is_runtime && type.base == nullptr && class_->script_bases == nullptr ? 1 : type.key;
    }

    const Route& add_route(const TypeInfo& type);

    const SystemClass* class_;
    TypeMap<Route> routes_;
    HopObserver* observer_ = nullptr;
};

/// The type's own handler; else its nearest base's, the first listed on a tie; else AnyComponent's.
Route choose_route(const SystemClass& system_class, const TypeInfo& type);

}  // namespace bough::detail

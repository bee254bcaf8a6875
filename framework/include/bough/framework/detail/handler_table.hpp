#pragma once

#include <bough/framework/detail/base_classes.hpp>
#include <bough/framework/detail/type_info.hpp>
#include <bough/framework/detail/type_map.hpp>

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

/// What a handler is told besides its component. `accept(System&)` has no room for it, so it waits in
/// the system from before hop one until hop two.
struct Occasion {
    Visit* visit = nullptr;        ///< Null on a lone accept.
    const Event* event = nullptr;  ///< That of a lone accept.
};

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

    /// Sets the occasion for as long as it lives.
    class Scope {
    public:
        Scope(HandlerTable& table, Occasion occasion)
            : table_{table}, outer_{std::exchange(table.occasion_, occasion)} {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { table_.occasion_ = outer_; }

        Occasion outer() const { return outer_; }

    private:
        HandlerTable& table_;
        Occasion outer_;
    };

    /// Sets the observer, or none, for as long as it lives.
    class Watch {
    public:
        Watch(HandlerTable& table, HopObserver* observer)
            : table_{table}, outer_{std::exchange(table.observer_, observer)} {
            table.latest_ = {};
        }
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch() {
            table_.observer_ = outer_;
            table_.latest_ = {};
        }

    private:
        HandlerTable& table_;
        HopObserver* outer_;
    };

    /// A function stands for the type, since its address is known without a call.
    using TypeOf = const TypeInfo& (*)();

    void dispatch(System& system, TypeOf type, void* component) {
        if (type == latest_.type_of) [[likely]] {
            return latest_.call(system, component, *latest_.type);
        }
        look_up_and_call(system, type, component);
    }

    /// For a type that has no C++ name.
    void dispatch(System& system, const TypeInfo& type, void* component);

    /// Good until the next call.
    const Route& route(const TypeInfo& type) {
        const Route* known = routes_.find(type.key);
        return known != nullptr ? *known : add_route(type);
    }

    const SystemClass& system_class() const { return *class_; }

private:
    void look_up_and_call(System& system, TypeOf type_of, void* component);
    const Route& add_route(const TypeInfo& type);

    const SystemClass* class_;
    TypeMap<Route> routes_;
    Occasion occasion_;
    HopObserver* observer_ = nullptr;

    // Components come in runs of one type, so the latest entry of the table is kept at hand.
    struct {
        TypeOf type_of = nullptr;
        const TypeInfo* type = nullptr;
        decltype(Handler::call) call = nullptr;
    } latest_;
};

/// The type's own handler; else its nearest base's, the first listed on a tie; else AnyComponent's.
Route choose_route(const SystemClass& system_class, const TypeInfo& type);

}  // namespace bough::detail

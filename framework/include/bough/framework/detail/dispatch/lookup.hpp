#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/framework/detail/dispatch/pin.hpp>

#include <optional>

namespace bough::detail {

/// Finds a component's entry in a system's table, and lives for as long as that entry runs. Its members are
/// in the library, so that a debugger steps over them and into the entry.
class Lookup {
public:
    Lookup(HandlerTable& table, TypeOf type, void* component);

    /// For a type that has no C++ name.
    Lookup(HandlerTable& table, const TypeInfo& type, void* component);

    Lookup(const Lookup&) = delete;
    Lookup& operator=(const Lookup&) = delete;
    ~Lookup() noexcept(false);

    decltype(Handler::call) entry = nullptr;  ///< Null if the type is skipped.
    HandlerArguments arguments;

private:
    ObservedCall begin(HandlerTable& table, const TypeInfo& type, void* component);

    HandlerTable::Scope lone_;  ///< Any accept that the handler calls is a lone one.
    std::optional<Pin> pin_;
    ObservedCall observed_;
};

/// Stands for a pointer that is passed in place of a component.
struct PointerByMistake {
    template <class T>
    PointerByMistake(T* /*pointer*/) {  // NOLINT(google-explicit-constructor)
        static_assert(
            sizeof(T*) == 0,
            "bough: visit takes the component and not a pointer to it, so write system.visit(*this).");
    }
};

}  // namespace bough::detail

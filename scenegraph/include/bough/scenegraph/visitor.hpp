#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/detail/tracing/run_traverser.hpp>
#include <bough/scenegraph/detail/traversal/run_visitor.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/traverse.hpp>
#include <bough/scenegraph/visit.hpp>

#include <string>
#include <utility>

namespace bough {

/// A system that handles the component types Ts. For each T, `Self` has one public
///
///     void apply(T&)    or    void apply(T&, Visit&)
///
/// and it may have `enter(Visit&)` and `leave(Visit&)`, which are called for every node.
/// List `const T` for what is only read. A type that is not listed goes to the handler of its nearest
/// listed base, else to that of AnyComponent, else it is skipped.
///
/// Declare `static constexpr bool independent = true;` if the handlers touch nothing but their own
/// component, `dt()` and `event()`. They may then run in any order.
template <class Self, class... Ts>
class Visitor : public System, public detail::NoHooks {
public:
    Visitor() : Visitor{""} {}
    explicit Visitor(std::string name, std::string type = "", std::string id = "")
        : System{detail::visitor_class<Self, Visitor, Ts...>(), std::move(name), std::move(type),
                 std::move(id)} {}

    void run(Node from, const Options& options) override {
        if constexpr (detail::check_visitor<Self, Visitor, Ts...>()) {
            if (detail::wants_real_hops(from, options))
                return detail::run_traverser(*this, from, options, detail::pass_of<Self>);
            detail::run_visitor<Self, Ts...>(static_cast<Self&>(*this), from, options);  // The same, sooner.
        }
    }
};

namespace detail {

/// The end of hop two. The table of a `Visitor<S, Ts...>` has this function as its entry for each T. It gives
/// the system and the component their real types back, and calls `apply`.
template <class S, class T>
void visit_as(System& system, const HandlerArguments& given) {
    if constexpr (has_apply<S, T&>) {
        (static_cast<S&>(system).*apply_of<S, T>)(*static_cast<T*>(given.component));
    } else {
        (static_cast<S&>(system).*apply_of<S, T>)(*static_cast<T*>(given.component), CurrentVisit{given}.at);
    }
}

}  // namespace detail
}  // namespace bough

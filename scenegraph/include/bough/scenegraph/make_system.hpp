// A system from a lambda.
#pragma once

#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/filters.hpp>
#include <bough/scenegraph/frame_system.hpp>

#include <boost/mp11/algorithm.hpp>

#include <functional>

namespace bough {
namespace detail {

template <class Function>
class FrameLambda final : public FrameSystem<FrameLambda<Function>> {
public:
    FrameLambda(const std::string& name, Function function)
        : FrameSystem<FrameLambda>{name, name}, function_{std::move(function)} {}

    void on_update(Scene& scene, float dt) override { function_(scene, dt); }

private:
    Function function_;
};

template <class Function, class Parameters, class Terms>
class EntityLambda;

template <class Function, class... Parameters, class... Terms>
class EntityLambda<Function, boost::mp11::mp_list<Parameters...>, boost::mp11::mp_list<Terms...>> final
    : public EntitySystem<
          EntityLambda<Function, boost::mp11::mp_list<Parameters...>, boost::mp11::mp_list<Terms...>>,
          Terms...> {
public:
    EntityLambda(const std::string& name, Function function)
        : EntitySystem<EntityLambda, Terms...>{name, name}, function_{std::move(function)} {}

    void process_entity(Parameters... arguments) { function_(arguments...); }

private:
    Function function_;
};

template <class Result, class... Parameters>
boost::mp11::mp_list<Parameters...> parameters_of(const std::function<Result(Parameters...)>& signature);

template <class Parameter>
using TermFor = std::conditional_t<std::is_pointer_v<Parameter>, Optional<std::remove_pointer_t<Parameter>>,
                                   std::remove_reference_t<Parameter>>;

template <class Parameter>
using IsHandlerParameter =
    std::bool_constant<(std::is_pointer_v<Parameter> || std::is_lvalue_reference_v<Parameter>) &&
                       !std::is_same_v<Parameter, const Visit&> &&
                       !std::is_same_v<std::remove_cvref_t<Parameter>, Node>>;

}  // namespace detail

/// A system of that name, which is its type too. The function's parameters say which kind:
///
///     (Scene&, float dt)                    is called once in each frame of a SystemManager.
///     (Position&, const Speed&, Visit&)     is an EntitySystem's handler, with Visit& only if wanted.
///
/// A pointer stands for an Optional. `Filters` may be any `With` and `Without`.
template <class... Filters, class Function>
auto make_system(const std::string& name, Function function) {
    constexpr bool has_signature = requires { std::function{function}; };
    static_assert(has_signature,
                  "bough: make_system needs the types of the function's parameters, so none may be auto.");
    using namespace boost::mp11;
    using Parameters = decltype(detail::parameters_of(std::function{function}));
    if constexpr (mp_contains<mp_transform<std::remove_cvref_t, Parameters>, Scene>::value) {
        static_assert(sizeof...(Filters) == 0 && std::is_invocable_v<Function&, Scene&, float>,
                      "bough: a function for each frame takes (Scene&, float dt), and no filters.");
        return detail::FrameLambda<Function>{name, std::move(function)};
    } else {
        static_assert(mp_all_of<Parameters, detail::IsHandlerParameter>::value,
                      "bough: make_system's function takes components by reference or pointer, and then "
                      "Visit& if wanted, which has dt() and node().");
        using Terms = mp_push_back<mp_transform<detail::TermFor, mp_remove<Parameters, Visit&>>, Filters...>;
        return detail::EntityLambda<Function, Parameters, Terms>{name, std::move(function)};
    }
}

}  // namespace bough

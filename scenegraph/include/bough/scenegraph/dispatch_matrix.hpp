#pragma once

#include <bough/framework/registry.hpp>

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace bough {

/// Where hop two leads.
enum class Dispatch : std::uint8_t {
    handled,     ///< To the type's own handler.
    falls_back,  ///< To a base's, or to AnyComponent's.
    skipped,
};

/// What each system does with each component type, read from the tables that the dispatch itself uses.
class DispatchMatrix {
public:
    struct Cell {
        Dispatch dispatch = Dispatch::skipped;
        std::string handler{};                     ///< The type whose handler is called, if one is.
        std::vector<std::string> together_with{};  ///< What else an EntitySystem requires.
        std::string hop_one{};                     ///< As in a TraceStep, like the next.
        std::string hop_two{};

        /// `handled`, `falls back to Light`, `handled with Velocity` or `skipped`.
        std::string text() const;
    };

    /// All the registry's component types, and all its systems.
    explicit DispatchMatrix(const Registry& registry);

    /// The same types, and these systems, which need not be registered.
    DispatchMatrix(const Registry& registry, const std::vector<const System*>& systems);

    const std::vector<std::string>& components() const { return components_; }
    const std::vector<std::string>& systems() const { return systems_; }

    /// By position in those two lists, or by name. Throws if there is no such cell.
    const Cell& at(std::size_t component, std::size_t system) const;
    const Cell& at(std::string_view component, std::string_view system) const;

private:
    void add_system(const Registry& registry, const System& system);

    std::vector<std::string> components_;
    std::vector<std::string> systems_;
    std::vector<std::vector<Cell>> cells_;  ///< By system, then by component.
};

/// A table with the component types down and the systems across; several, if one would be too wide.
std::ostream& operator<<(std::ostream& output, const DispatchMatrix& matrix);

}  // namespace bough

// Systems for a binding to another language. docs/architecture.md explains them.
#pragma once

#include <bough/framework/system.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/detail/traversal/filter.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>
#include <bough/scenegraph/visit.hpp>

#include <span>

namespace bough {

/// What the template arguments and the members of a Visitor or an EntitySystem say. The types must outlive
/// it.
struct ScriptClass {
    struct Handler {
        const reflection::TypeInfo* type = nullptr;  ///< Null for all that no other handler takes.
        std::string name;                            ///< For traces, as is the next.
        bool takes_visit = false;
    };
    struct Term {
        enum class Filter : std::uint8_t { none, with, without, optional, changed };

        const reflection::TypeInfo* type = nullptr;
        Filter filter = Filter::none;
    };

    std::string name;
    std::vector<Handler> handlers{};
    /// If there are any, it is an entity system, and its one handler has no type.
    std::vector<Term> terms{};
    bool enters = false;
    bool leaves = false;
    /// A type's bases as the language has them, nearest first. Where it gives none, those of C++ count.
    std::vector<reflection::TypeKey> (*bases_of)(const reflection::TypeInfo& type) = nullptr;
};

namespace detail {

/// A base of ScriptSystem, since it must be there before the System is.
struct ScriptClassHolder {
    explicit ScriptClassHolder(ScriptClass given) : script_class{std::move(given)} {}

    ScriptClass script_class;
    SystemClass system_class{};
};

}  // namespace detail

/// A visitor or an entity system whose handlers are listed at run time. A component counts as changed only if
/// the handler calls `mark_written`.
class ScriptSystem : private detail::ScriptClassHolder, public System {
public:
    /// Throws if an entity system requires no component.
    explicit ScriptSystem(ScriptClass given, std::string name = "");
    ScriptSystem(const ScriptSystem&) = delete;
    ScriptSystem& operator=(const ScriptSystem&) = delete;

    void run(Node from, const Options& options) override;

protected:
    /// `component` is of its real `type`, whichever handler that falls back to. `stored` is false if it is a
    /// part that an `accept` passes on, or the subject of a lone one.
    virtual void apply(std::size_t handler, const reflection::TypeInfo& type, void* component,
                       const AnyRef& stored, Visit& at) = 0;
    /// One for each term but `with` and `without`. An optional one may be false.
    virtual void process_entity(std::span<const AnyRef> components, Visit& at) = 0;
    virtual void enter(Visit& at) = 0;
    virtual void leave(Visit& at) = 0;

private:
    static const detail::SystemClass& build_class(ScriptClassHolder& holder);
    void apply_to_column(detail::Traversal& traversal, detail::Column& column,
                         const detail::Handler& handler);
    static void call_handler(System& system, const detail::HandlerArguments& given);
    static void process_node(System& system, const detail::Filter& filter, detail::Cursor& cursor);

    detail::UnseenChanges unseen_;
};

}  // namespace bough

#include <bough/scenegraph/script_system.hpp>

#include <bough/scenegraph/detail/tracing/run_traverser.hpp>
#include <bough/scenegraph/detail/traversal/apply.hpp>
#include <bough/scenegraph/detail/traversal/steps.hpp>

#include "../runtime/runtime_value.hpp"

#include <boost/container/small_vector.hpp>

namespace bough {

using namespace detail;

ScriptSystem::ScriptSystem(ScriptClass given, std::string name)
    : ScriptClassHolder{std::move(given)}, System{build_class(*this), std::move(name), "", ""} {}

const SystemClass& ScriptSystem::build_class(ScriptClassHolder& holder) {
    const ScriptClass& given = holder.script_class;
    SystemClass& built = holder.system_class;
    built.name = given.name;
    built.script_bases = given.bases_of;
    if (given.bases_of == nullptr)
        built.script_bases = [](const TypeInfo&) { return std::vector<TypeKey>{}; };
    if (given.enters)
        built.enter = [](System& system, Visit& at) { static_cast<ScriptSystem&>(system).enter(at); };
    if (given.leaves)
        built.leave = [](System& system, Visit& at) { static_cast<ScriptSystem&>(system).leave(at); };

    for (const auto& [type, name, takes_visit] : given.handlers) {
        built.handlers.push_back(
            {.type = type, .takes_visit = takes_visit, .call = call_handler, .script_name = name.c_str()});
    }
    if (given.terms.empty()) return built;

    if (built.handlers.size() != 1)
        throw Error("cannot make " + given.name + ": an entity system has one handler");
    constexpr std::array roles{Role::plain, Role::with, Role::without, Role::optional, Role::changed};
    for (const auto& [type, filter] : given.terms) {
        Handler& term = built.terms.emplace_back(built.handlers.front());
        term.type = type;
        term.role = roles.at(static_cast<std::size_t>(filter));
    }
    if (std::ranges::none_of(built.terms, is_required, &Handler::role))
        throw Error("cannot make " + given.name + ": it must list a component type that a node has to have");
    built.handlers.clear();
    built.process_node = process_node;
    return built;
}

void ScriptSystem::run(Node from, const Options& options) {
    const bool has_hooks = script_class.enters || script_class.leaves;
    const Pass pass = has_hooks ? Pass::every_node : Pass::components_in_order;
    if (wants_real_hops(from, options)) return run_traverser(*this, from, options, pass, &unseen_);

    const bool skips_nodes = !has_hooks && options.order == Order::pre;
    const HandlerTable::Watch unwatched{SystemAccess::handlers(*this), nullptr};
    run_traversal(from, options, pass, [&](Traversal& traversal) {
        if (!system_class.is_entity_system()) {
            const VisitPlan plan{*this, traversal};
            const std::span items = plan.items();
            if (skips_nodes && items.size() == 1 && !items[0].takes_hops)
                return apply_to_column(traversal, *items[0].column, *items[0].route.handler);
            if (skips_nodes) return plan.visit_rows(traversal, items);
            return walk_quickly(traversal, VisitorSteps{*this, traversal.cursor, items});
        }
        const Filter filter{traversal.storage, system_class.terms, &unseen_};
        if (!skips_nodes) return walk_quickly(traversal, EntitySteps{*this, traversal.cursor, filter});
        for_each_row_among(
            traversal.runs, traversal.cursor, [&](Row index) { return filter.passing(index); },
            [&] { process_node(*this, filter, traversal.cursor); });
    });
}

void ScriptSystem::apply_to_column(Traversal& traversal, Column& column, const Handler& handler) {
    const auto index = static_cast<std::size_t>(&handler - system_class.handlers.data());
    const HandlerTable::Scope lone{SystemAccess::handlers(*this),
                                   {}};  // For any accept that the handler calls.
    Cursor& cursor = traversal.cursor;
    Visit at{cursor};
    const auto apply_to_row = [&] {
        void* component = column.at(cursor.row);
        apply(index, column.type(), component, AnyRef{ComponentHandle{cursor.node(), column, component}}, at);
    };
    for_each_row_among(
        traversal.runs, cursor, [&](Row block) { return column.block(block).visible(); }, apply_to_row);
}

void ScriptSystem::call_handler(System& system, const HandlerArguments& given) {
    auto& self = static_cast<ScriptSystem&>(system);
    const TypeInfo& type = *given.real_type;
    const Handler* handler = SystemAccess::handlers(system).route(type).handler;
    self.apply(static_cast<std::size_t>(handler - self.system_class.handlers.data()), type, given.component,
               stored_component(given.visit, type, given.component), CurrentVisit{given}.at);
}

void ScriptSystem::process_node(System& system, const Filter& filter, Cursor& cursor) {
    auto& self = static_cast<ScriptSystem&>(system);
    const Row row = cursor.row;
    boost::container::small_vector<AnyRef, 4> components;
    for (std::size_t i = 0; const Handler& term : self.system_class.terms) {
        Column* column = filter.column_at(i++, row);
        if (!is_passed(term.role)) continue;
        components.emplace_back(column != nullptr ? ComponentHandle{cursor.node(), *column, column->at(row)}
                                                  : ComponentHandle{});
    }
    Visit at{cursor};
    write_then_mark([&] { self.process_entity({components.data(), components.size()}, at); },
                    [&] { filter.mark_seen(row); });
}

}  // namespace bough

#include <bough/scenegraph/dispatch_matrix.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/framework/text_table.hpp>

#include "dispatch_words.hpp"

#include <algorithm>
#include <ostream>

namespace bough {
namespace {

using namespace detail;

DispatchMatrix::Cell cell_for(const Registry& registry, const SystemClass& system, const TypeInfo& type) {
    const auto name_of = [&](const Handler& handler) {
        return handler.type != nullptr ? registry.name_of(*handler.type) : handled_type(handler);
    };
    const Route route = choose_route(system, type);
    if (route.handler != nullptr) {
        return {dispatch_of(type, route),
                name_of(*route.handler),
                {},
                accept_signature(type),
                apply_signature(system, *route.handler)};
    }

    DispatchMatrix::Cell cell;
    for (const Handler& term : system.terms) {
        if (term.type->key == type.key && term.role != Role::without) {
            cell.dispatch = Dispatch::handled;
            cell.handler = name_of(term);
            cell.hop_two = process_signature(system);
        } else if (is_required(term.role)) {
            cell.together_with.push_back(name_of(term));
        }
    }
    return cell.dispatch == Dispatch::handled ? cell : DispatchMatrix::Cell{};
}

std::size_t position_of(std::string_view name, const std::vector<std::string>& names,
                        const std::string& what) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw Error("the matrix has no " + what + " " + in_quotes(name) + "; it has " + join(names, ", "));
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

std::string DispatchMatrix::Cell::text() const {
    if (dispatch == Dispatch::skipped) return "skipped";
    if (dispatch == Dispatch::falls_back) return "falls back to " + handler;
    return together_with.empty() ? "handled" : "handled with " + join(together_with, " and ");
}

DispatchMatrix::DispatchMatrix(const Registry& registry) : DispatchMatrix{registry, {}} {
    for (const Registry::Entry& entry : registry.type_entries()) {
        if (entry.kind == Registry::Kind::system) add_system(registry, *registry.make_system(entry.name));
    }
}

DispatchMatrix::DispatchMatrix(const Registry& registry, const std::vector<const System*>& systems) {
    for (const TypeInfo* type : registry.types()) components_.push_back(registry.name_of(*type));
    for (const System* system : systems) {
        if (system == nullptr) throw Error("cannot make a matrix: one of the systems is null");
        add_system(registry, *system);
    }
}

void DispatchMatrix::add_system(const Registry& registry, const System& system) {
    systems_.push_back(system.name());
    std::vector<Cell>& column = cells_.emplace_back();
    for (const TypeInfo* type : registry.types()) {
        column.push_back(cell_for(registry, SystemAccess::handlers(system).system_class(), *type));
    }
}

const DispatchMatrix::Cell& DispatchMatrix::at(std::size_t component, std::size_t system) const {
    if (component < components_.size() && system < systems_.size()) return cells_[system][component];
    throw Error("the matrix has no cell (" + std::to_string(component) + ", " + std::to_string(system) + ")");
}

const DispatchMatrix::Cell& DispatchMatrix::at(std::string_view component, std::string_view system) const {
    return at(position_of(component, components_, "component type"), position_of(system, systems_, "system"));
}

std::ostream& operator<<(std::ostream& output, const DispatchMatrix& matrix) {
    constexpr std::size_t widest_table = 120;
    using Texts = std::vector<std::string>;
    std::vector<Texts> rows(matrix.components().size() + 1);
    std::size_t width = 0;
    const auto width_of = [](const Texts& column) {
        return 2 + std::ranges::max(column, {}, &std::string::size).size();
    };
    const auto append = [&](const Texts& column) {
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column[row]);
        width += width_of(column);
    };

    Texts types = matrix.components();
    types.insert(types.begin(), "");
    append(types);
    for (std::size_t system = 0; system < matrix.systems().size(); ++system) {
        Texts column{matrix.systems()[system]};
        for (std::size_t type = 0; type < matrix.components().size(); ++type)
            column.push_back(matrix.at(type, system).text());
        if (rows[0].size() > 1 && width + width_of(column) > widest_table) {
            print_aligned(std::exchange(rows, std::vector<Texts>(rows.size())), output);
            output << '\n';
            width = 0;
            append(types);
        }
        append(column);
    }
    print_aligned(rows, output);
    return output;
}

}  // namespace bough

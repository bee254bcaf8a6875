#include "panels.hpp"

namespace bough::detail::inspector {
namespace {

const char* author_kind_name(Author::Kind kind) {
    switch (kind) {
        case Author::Kind::dispatch: return "dispatch";
        case Author::Kind::compound_dispatch: return "compound-dispatch";
        case Author::Kind::outside_handlers: return "outside-handlers";
        case Author::Kind::untraced_run: return "untraced";
        case Author::Kind::manager: return "manager";
        case Author::Kind::user: return "user";
        case Author::Kind::program: break;
    }
    return "program";
}

/// The calls that a system's table has for the components that the node has now.
json::array possible_hops(const SystemManager& systems, const std::string& name, Node node) {
    json::array possible;
    for (const System* system : systems.systems()) {
        if (printable(system->name()) != name) continue;
        const DispatchMatrix matrix{node.scene().registry(), {system}};
        for (const AnyRef& component : components_of(node)) {
            const DispatchMatrix::Cell& cell = matrix.at(component.type(), system->name());
            const json::value hops =
                json::object{{"hopOne", printable(cell.hop_one)}, {"hopTwo", printable(cell.hop_two)}};
            if (cell.dispatch != Dispatch::skipped && std::ranges::count(possible, hops) == 0)
                possible.push_back(hops);
        }
    }
    return possible;
}

}  // namespace

json::object timeline_panel(const Timeline& timeline) {
    const History* history = timeline.history();
    json::object panel{{"recording", history != nullptr}, {"failure", printable(timeline.failure())}};
    if (history == nullptr) return panel;

    panel["states"] = json::object{{"oldest", history->oldest()},
                                   {"position", history->position()},
                                   {"newest", history->size()},
                                   {"oldestFrame", timeline.frame_at(history->oldest())},
                                   {"newestFrame", timeline.frame_at(history->size())}};
    for (const auto& [key, step] :
         {std::pair{"undo", timeline.previous_edit()}, {"redo", timeline.next_edit()}}) {
        if (step)
            panel[key] = json::object{{"label", printable(history->label(*step))},
                                      {"frame", timeline.frame_at(*step)}};
    }
    return panel;
}

json::object why_panel(const SystemManager& systems, const Timeline& timeline, Node node,
                       const FieldAddress& field) {
    const History* history = timeline.history();
    if (history == nullptr) throw Error("nothing is being recorded");
    if (is_transient(node.scene(), field.component)) throw Error("a transient component is not recorded");
    const std::optional<History::Change> change = history->last_change(node, field.dotted(), true);
    if (!change) return {{"kind", "unchanged"}, {"frame", timeline.frame_at(history->oldest())}};

    // The frame that a step belongs to is the one after its earlier state.
    const Author author = Author::from_text(change->author);
    const bool is_between_frames = author.kind == Author::Kind::program || author.kind == Author::Kind::user;
    json::object panel{{"kind", author_kind_name(author.kind)},
                       {"frame", timeline.frame_at(change->step - 1) + (is_between_frames ? 0 : 1)},
                       {"stateBefore", change->step - 1},
                       {"before", printable(change->before)},
                       {"system", author.system},
                       {"hopOne", author.hop_one},
                       {"hopTwo", author.hop_two},
                       {"path", author.path}};
    if (author.kind == Author::Kind::untraced_run)
        panel["possible"] = possible_hops(systems, author.system, node);
    return panel;
}

}  // namespace bough::detail::inspector

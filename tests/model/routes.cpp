// The Editor's other ways to a handler, which goes on editing while it holds its component.
#include "editor.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>

#include <ranges>

namespace model {
namespace {

using namespace bough;

/// From `node_accept` on, the scene is frozen during the call.
enum class Route : std::uint8_t {
    lone,
    lone_with_event,
    traced,
    node_accept,
    by_name,
    sent,
    bubbled,
    observer
};

struct Holder : Visitor<Holder, Label> {
    std::function<void(Label&)> work;

    void apply(Label& label, Visit& at) {
        std::exchange(work, nullptr)(label);
        at.stop();
    }
};

void take_route(Route route, Node node, Holder& holder) {
    const Event event{"ping"};
    switch (route) {
        case Route::lone: return node.get<Label>()->accept(holder);
        case Route::lone_with_event: return node.get<Label>()->accept(holder, event);
        case Route::traced: return Trace{}.accept(*node.get<Label>(), holder);
        case Route::node_accept: return node.accept(holder);
        case Route::by_name: return get_component(node, "Label").accept(holder);
        case Route::bubbled: bubble(node, holder, event); return;
        case Route::sent:
            subscribe(node.get<Label>(), event.name);
            node.scene().freeze([&, root = node.scene().root()] {
                node.remove<Subscriptions>();
                send(node.scene(), holder, event);
                for (const Node copy : root.descendants()) copy.remove<Subscriptions>();
            });
            return;
        case Route::observer:
            Connection connection;
            connection = on_remove<Label>(node.scene(), [&](Node /*node*/, Label& label) {
                connection.disconnect();
                std::exchange(holder.work, nullptr)(label);
            });
            node.remove<Label>();
    }
}

}  // namespace

void Editor::hand_over(Key key) {
    if (frozen_ || nesting_ == 3 || !pair_.naive.twins.at(key).label || !pair_.naive.is_active(key)) return;
    const auto route = static_cast<Route>(random_() % 8);
    const bool freezes = route >= Route::node_accept;
    leave_litter();

    Holder holder;
    holder.work = [&](Label& label) { work_while_holding(key, label); };
    if (freezes) frozen_ = pair_.naive;
    ++nesting_;
    take_route(route, pair_.nodes.at(key), holder);
    --nesting_;
    last_ = "a handler outside a traversal";
    require(!holder.work, "calling a handler");
    if (!freezes) return;

    if (route == Route::observer) {
        pair_.naive.twins.at(key).label.reset();
        cancel_removal(key, &typeid(Label));
    }
    frozen_.reset();
    pair_.naive = after(pair_.naive, std::exchange(pair_.waiting, {}));
}

void Editor::work_while_holding(Key key, Label& label) {
    const Ref<const Label> own = pair_.nodes.at(key).get<const Label>();
    pair_.scene.each<const Label>([](const Label& /*label*/) {});
    while (!one_in(4)) step();
    if (key != 0 && own && one_in(4)) destroy(key);
    if (!own) return;

    require(&*own == &label, "where a handler's component is");
    label.text = any_name();
    pair_.naive.twins.at(key).label = label.text;
}

// Nodes come and go within a traversal, so that the Labels are due to be moved.
void Editor::leave_litter() {
    const Node root = pair_.scene.root();
    const Node top = root.create_child().add<Label>().node();
    for (int round = one_in(10) ? 10 : 1; round > 0; --round) {
        pair_.scene.each<const Label>([&](Node node, const Label& /*label*/) {
            if (node != top) return;
            std::vector<Node> litter(150);
            for (Node& piece : litter) piece = top.create_child();
            for (const Node piece : litter | std::views::reverse) piece.add<Label>();
            destroy_all(litter);
        });
        const columnar::SceneView view{root};
        require(view.row_count() <= 2 * view.node_count() + 1024, "the rows that it holds");
    }
    top.destroy();
}

}  // namespace model

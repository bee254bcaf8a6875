// The one file that includes Boost.Signals2.
#include "observer_table.hpp"

#include <bough/scenegraph/detail/storage/node_access.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

namespace bough {
namespace detail {

namespace signals = boost::signals2;

struct Link {
    signals::scoped_connection connection;
};

struct ObserverTable::Signals {
    using Signal = signals::signal_type<void(const SceneEdit&),
                                        signals::keywords::mutex_type<signals::dummy_mutex>>::type;

    static Connection connect(Signal& signal, const Observer& observer) {
        auto link = std::make_unique<Link>();
        link->connection = signal.connect(observer);
        return Connection{std::move(link)};
    }

    Signal& after(EditKind kind) { return kind == EditKind::added ? added : reparented; }

    Signal added, reparented, leaving;
};

ObserverTable::ObserverTable(Storage& storage) : signals_{std::make_unique<Signals>()}, reader_{storage} {
    reader_.may_fall_behind = false;
    Editor::of(storage).listener = this;
}

ObserverTable::~ObserverTable() = default;

Connection ObserverTable::after(EditKind kind, const TypeInfo* type, Observer observer) {
    reader_.watch_edits(bit_for(kind), type);
    return Signals::connect(signals_->after(kind), guarded(std::move(observer)));
}

Connection ObserverTable::before_leaving(Observer observer) {
    return Signals::connect(signals_->leaving, guarded(std::move(observer)));
}

ObserverTable::Observer ObserverTable::guarded(Observer observer) {
    return [this, observer = std::move(observer)](const SceneEdit& edit) {
        if (edit.node) failure.attempt([&] { observer(edit); });
    };
}

void ObserverTable::between_edits() noexcept {
    // What the observers themselves cause is appended, and heard in turn.
    for (std::size_t next = 0; next < reader_.edits.size(); ++next) {  // NOLINT(modernize-loop-convert)
        const SceneEdit edit = reader_.edits[next];
        failure.attempt([&] { signals_->after(edit.kind)(edit); });
    }
    if (reader_.fell_behind) failure.attempt([] { throw std::bad_alloc{}; });
    failure.attempt([&] { reader_.mark_read(); });
}

void ObserverTable::before_remove(Node node, const Column& column) {
    signals_->leaving({.kind = EditKind::removed, .node = node, .type = &column.type()});
}

void ObserverTable::before_end(Node root) {
    before_destroy(root);
    // Or what they have destroyed would be announced again.
    for (auto* signal : {&signals_->added, &signals_->reparented, &signals_->leaving})
        signal->disconnect_all_slots();
}

void ObserverTable::before_destroy(Node top) {
    if (signals_->leaving.empty()) return;

    // Listed first: what the observers add to a subtree that is leaving comes and goes unannounced.
    const Storage& storage = NodeAccess::storage(top);
    const Tree& tree = storage.tree;
    std::vector<Node> post_order;
    for (Slot slot = NodeAccess::slot(top); post_order.empty() || post_order.back() != top;
         slot = tree.next_sibling(slot)) {
        while (tree.first_child(slot) != no_slot) slot = tree.first_child(slot);
        post_order.push_back(NodeAccess::make(storage, slot));
        while (post_order.back() != top && tree.next_sibling(slot) == no_slot) {
            slot = tree.parent(slot);
            post_order.push_back(NodeAccess::make(storage, slot));
        }
    }
    for (const Node node : post_order) signals_->leaving({EditKind::destroyed, node});
}

}  // namespace detail

Connection::Connection() = default;
Connection::Connection(std::unique_ptr<detail::Link> link) : link_{std::move(link)} {}
Connection::Connection(Connection&& other) noexcept = default;
Connection& Connection::operator=(Connection&& other) noexcept = default;
Connection::~Connection() = default;

bool Connection::connected() const { return link_ && link_->connection.connected(); }

void Connection::disconnect() { link_.reset(); }

void Connection::release() {
    if (link_) link_->connection.release();
}

}  // namespace bough

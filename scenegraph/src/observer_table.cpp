// The one file that includes Boost.Signals2.
#include "observer_table.hpp"

#include <bough/scenegraph/detail/node_access.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

#include <array>

namespace bough {
namespace detail {

namespace signals = boost::signals2;

struct Link {
    signals::scoped_connection connection;
};

struct ObserverTable::Signals {
    using Signal =
        signals::signal_type<void(const News&), signals::keywords::mutex_type<signals::dummy_mutex>>::type;

    Signal& of(News::Kind kind) { return by_kind.at(static_cast<std::size_t>(kind)); }

    std::array<Signal, 3> by_kind;
};

ObserverTable::ObserverTable() : signals_{std::make_unique<Signals>()} {}
ObserverTable::~ObserverTable() = default;

Connection ObserverTable::connect(News::Kind kind, std::function<void(const News&)> observer) {
    auto link = std::make_unique<Link>();
    link->connection = signals_->of(kind).connect([this, observer = std::move(observer)](const News& news) {
        if (news.node) failure.attempt([&] { observer(news); });
    });
    return Connection{std::move(link)};
}

void ObserverTable::disconnect_all() {
    for (Signals::Signal& signal : signals_->by_kind) signal.disconnect_all_slots();
}

void ObserverTable::deliver() {
    while (!unheard_.empty()) {
        const News news = unheard_.front();
        unheard_.pop_front();
        tell(news);
    }
}

void ObserverTable::announce_removal(Node node, const SceneColumn& column) {
    tell({News::Kind::leaving, node, &column});
}

void ObserverTable::announce_destruction(Node top) {
    if (signals_->of(News::Kind::leaving).empty()) return;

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
    for (const Node node : post_order) tell({News::Kind::leaving, node});
}

void ObserverTable::tell(const News& news) { signals_->of(news.kind)(news); }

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

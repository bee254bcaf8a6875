#include "game.hpp"

#include "failing_allocator.hpp"
#include "pair.hpp"

#include <boost/mp11/algorithm.hpp>

#include <algorithm>
#include <unordered_set>

namespace model::game {
namespace {

using namespace bough;

template <int Number>
struct Part {
    int number;
    explicit Part(int value) : number{value} {}
    int value() const { return number; }
};

template <>
struct Part<1> {
    std::string text;  ///< Within the string itself, or on the heap.
    explicit Part(int value) : text(static_cast<std::size_t>(value % 40), 'x') {
        text += std::to_string(value);
    }
    int value() const { return std::stoi(text.substr(text.find_first_not_of('x'))); }
};

template <>
struct alignas(128) Part<2> {
    int number;
    explicit Part(int value) : number{value} {}
    int value() const { return reinterpret_cast<std::uintptr_t>(this) % 128 == 0 ? number : -1; }
};

constexpr int flag = 3;
template <>
struct Part<flag> {
    explicit Part(int /*value*/) {}
    static int value() { return 0; }
};

template <class Use>
void with_type(int type, const Use& use) {
    boost::mp11::mp_with_index<type_count>(static_cast<std::size_t>(type),
                                           [&](auto number) { use(std::type_identity<Part<number>>{}); });
}

template <class T>
constexpr int number_of = -1;
template <int Number>
constexpr int number_of<Part<Number>> = Number;

template <class Term>
constexpr int type_in = number_of<std::remove_const_t<typename detail::Term<Term>::Type>>;

using Found = std::array<std::optional<int>, type_count>;

template <class T>
void note(Found& found, T& part) {
    if constexpr (std::is_pointer_v<T>) {
        if (part != nullptr) note(found, *part);
    } else {
        found[number_of<std::remove_const_t<T>>] = part.value();
    }
}

template <bool Independent, class... Terms>
struct Reporter : EntitySystem<Reporter<Independent, Terms...>, Terms...> {
    static constexpr bool independent = Independent;
    std::function<void(Visit&, const Found&)> report;

    template <class... Arguments>
        requires(sizeof...(Arguments) == boost::mp11::mp_size<detail::ParametersOf<Terms...>>::value + 1)
    void process_entity(Arguments&... arguments) const {
        Found found;
        Visit* at = nullptr;
        const auto take = [&]<class Argument>(Argument& argument) {
            if constexpr (std::is_same_v<Argument, Visit>) {
                at = &argument;
            } else {
                note(found, argument);
            }
        };
        fail_allocation(0);
        (take(arguments), ...);
        report(*at, found);
    }
};

}  // namespace

Game::Game(unsigned seed, std::size_t size, Milestones& milestones)
    : random_{seed}, size_{size}, milestones_{milestones} {
    reader_.watch_writes<Part<0>>();
    spawn(scene_.root(), false);  // It lies outside the level.
    while (nodes_.size() < size) spawn(seed % 2 == 0 || one_in(2) ? level_ : any_node(), false);
}

void Game::play(Season season, int frames) {
    for (; frames > 0; --frames) {
        frame(season);
        compare_handles();
        watch_layout(season);
    }
}

void Game::frame(Season season) {
    may_edit_in_loops_ = season == Season::turnover || season == Season::tree_order;
    if (season == Season::still) return loop<false, Part<0>, const Part<2>>();
    if (one_in(10)) switch_one();

    if (season == Season::tree_order) {
        for (int i = 0; i < 3; ++i) move_one();
        loop<false, Part<0>>();
        loop<false, Part<0>, const Part<1>, Without<Part<flag>>>();
        loop<false, const Part<2>, Optional<Part<0>>>();
        return;
    }

    const bool collapses = season == Season::collapse && one_in(4);
    const std::size_t leaving = collapses                    ? nodes_.size() * 9 / 10
                                : season == Season::turnover ? size_ / 8
                                                             : 0;
    for (std::size_t i = 0; i < leaving; ++i) destroy_one();
    while (!collapses && nodes_.size() < size_)
        spawn(one_in(20) ? any_node() : level_, season == Season::variety);
    for (std::size_t i = 0; i < (season == Season::toggling ? size_ / 8 : 1); ++i) {
        const int type = season == Season::toggling ? 1 : static_cast<int>(random_() % 4);
        one_in(2) ? put(any_node(), type) : take(any_node(), type);
    }

    loop<true, Part<0>, const Part<1>>();
    loop<true, const Part<2>, Optional<Part<0>>>();
    loop<true, Part<0>, Without<Part<flag>>>();
    loop<true, const Part<1>, With<Part<flag>>>();
    if (season != Season::variety) return;
    for (int i = 0; i < 40; ++i) put(any_node(), 4 + static_cast<int>(random_() % 8));
    loop<true, Part<0>, Optional<const Part<4>>, Optional<const Part<5>>, Optional<const Part<6>>,
         Optional<const Part<7>>>();
    loop<true, Part<0>, Optional<const Part<8>>, Optional<const Part<9>>, Optional<const Part<10>>,
         Optional<const Part<11>>>();
}

void Game::spawn(Node parent, bool varied) {
    const Node node = nodes_.emplace_back(parent.create_child());
    values_[node] = {};
    for (int type = 0; type < (varied ? type_count : 4); ++type) {
        if (type == 0 ? !one_in(8) : one_in(2)) put(node, type);
    }
}

void Game::put(Node node, int type) {
    const int value = type == flag ? 0 : static_cast<int>(random_() % 100'000);
    with_type(type, [&]<class T>(std::type_identity<T>) { node.add<T>(value); });
    values_.at(node)[type] = value;
}

void Game::take(Node node, int type) {
    with_type(type, [&]<class T>(std::type_identity<T>) { node.remove<T>(); });
    values_.at(node)[type].reset();
}

void Game::destroy_one() {
    const std::size_t index = random_() % nodes_.size();
    const Node node = nodes_[index];
    if (node.first_child() || nodes_.size() == 1) return;
    node.destroy();
    values_.erase(node);
    nodes_[index] = nodes_.back();
    nodes_.pop_back();
}

void Game::move_one() {
    const Node node = any_node();
    const Node parent = one_in(2) ? level_ : any_node();
    if (node.parent() == scene_.root()) return;
    if (one_in(3)) return node.move_before(node.parent().first_child());
    if (node.can_move_to(parent)) node.set_parent(parent);
}

void Game::switch_one() {
    if (one_in(2) && switched_off_.size() < 4)
        return switched_off_.emplace_back(any_node()).set_enabled(false);
    for (const Node node : std::exchange(switched_off_, {})) {
        if (node) node.set_enabled(true);
    }
}

template <class... Terms>
Game::Visits Game::expected_visits(Node from) const {
    Visits visits;
    for (std::vector<Node> waiting{from}; !waiting.empty();) {
        const Node node = waiting.back();
        waiting.pop_back();
        if (node != from && node.next_sibling()) waiting.push_back(node.next_sibling());
        if (!node.enabled()) continue;
        if (node.first_child()) waiting.push_back(node.first_child());
        const auto known = values_.find(node);
        const auto fits = [&](int type, detail::Role role) {
            return role == detail::Role::optional ||
                   known->second[type].has_value() == (role != detail::Role::without);
        };
        if (known != values_.end() && (fits(type_in<Terms>, detail::Term<Terms>::role) && ...))
            visits.push_back(node);
    }
    return visits;
}

template <bool Independent, class... Terms>
void Game::loop() {
    const Node from = one_in(4) ? level_ : scene_.root();
    const Visits expected = expected_visits<Terms...>(from);
    std::unordered_set<Node> unvisited{expected.begin(), expected.end()};
    std::unordered_set<Node> written;
    const std::size_t last = one_in(10) ? random_() % (expected.size() + 1) : expected.size();
    const std::size_t nodes_before = nodes_.size();
    reader_.mark_read();

    Reporter<Independent, Terms...> system;
    system.report = [&](Visit& at, const Found& found) {
        const std::size_t number = expected.size() - unvisited.size();
        require(number <= last && unvisited.erase(at.node()) == 1, "the nodes that a loop visits");
        require(Independent || at.node() == expected[number], "the order of a loop");
        const Values& values = values_.at(at.node());
        require(((!detail::is_passed(detail::Term<Terms>::role) ||
                  found[type_in<Terms>] == values[type_in<Terms>]) &&
                 ...),
                "the values that a loop hands over");
        if (one_in(50))
            require(at.depth() + from.ancestors().size() == at.node().ancestors().size(), "a node's depth");
        if (found[0]) written.insert(at.node());
        if (may_edit_in_loops_ && one_in(100)) spawn(at.node(), false);
        if (number == last) at.stop();
    };

    fail_allocation(one_in(6) ? 1 + random_() % (one_in(2) ? 4 : 40) : 0);
    try {
        traverse(from, system);
        fail_allocation(0);
    } catch (const std::bad_alloc&) {
        ++milestones_.failures;
        return;
    }
    require(expected.size() - unvisited.size() == std::min(last + 1, expected.size()),
            "the length of a loop");

    for (const Node born : std::span{nodes_}.subspan(nodes_before)) {
        if (values_.at(born)[0]) written.insert(born);
    }
    const NodeRange marked = reader_.read().written;
    require(std::unordered_set<Node>{marked.begin(), marked.end()} == written, "the marks of writes");
    if (Independent) count_if_by_kind({detail::type_key<Part<type_in<Terms>>>()...});
}

void Game::count_if_by_kind(std::initializer_list<reflection::TypeKey> types) {
    const detail::Storage& storage = detail::storage_of(scene_);
    for (const reflection::TypeKey type : types) {
        const detail::Column* column = storage.columns.find(type);
        if (column == nullptr || !column->is_steady()) return;
    }
    ++milestones_.loops_by_kind;
    milestones_.loops_by_kind_with_nodes_off += detail::disabled_flags(storage) != nullptr ? 1 : 0;
}

void Game::compare_handles() {
    for (int i = 0; i < 20; ++i) {
        const Node node = any_node();
        const auto type = static_cast<int>(random_() % 5);
        with_type(type, [&]<class T>(std::type_identity<T>) {
            const Ref<const T> ref = node.try_get<const T>();
            require(
                (ref ? std::optional{node.get<const T>()->value()} : std::nullopt) == values_.at(node)[type],
                "a get");
            if (!ref) return;
            const auto check = [this, ref, node, type] {
                require(!ref || ref->value() == values_.at(node)[type], "a Ref that was kept");
                require(!ref || (node && ref == node.get<const T>()), "a Ref being alive");
            };
            kept_refs_.size() < 50 ? void(kept_refs_.emplace_back(check))
                                   : void(kept_refs_[random_() % 50] = check);
        });
    }
    for (const auto& check : kept_refs_) check();
}

void Game::watch_layout(Season season) {
    const detail::Storage& storage = detail::storage_of(scene_);
    for (int type = 0; type < type_count; ++type) {
        const detail::Column* column = nullptr;
        with_type(type, [&]<class T>(std::type_identity<T>) {
            column = storage.columns.find(detail::type_key<T>());
        });
        const bool is_steady = column != nullptr && column->is_steady();
        if (is_steady == std::exchange(was_steady_[type], is_steady)) continue;

        if (is_steady) {
            ++milestones_.turned_steady;
            milestones_.turned_back += std::exchange(was_fickle_[type], false) ? 1 : 0;
        } else if (season == Season::toggling && type == 1) {
            ++milestones_.turned_fickle;
            was_fickle_[type] = true;
        } else if (season == Season::tree_order) {
            ++milestones_.back_to_tree_order;
        } else if (season == Season::variety && type > flag) {
            ++milestones_.too_many_kinds;
        }
    }
    const std::size_t rows = storage.layout.row_count();
    const bool has_fewer_rows = rows < std::exchange(rows_, rows);
    milestones_.rows_closed_up += has_fewer_rows && !storage.kinds.steady.all().empty() ? 1 : 0;
}

}  // namespace model::game

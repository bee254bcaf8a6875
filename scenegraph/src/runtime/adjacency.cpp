#include <bough/scenegraph/columnar/adjacency.hpp>

#include <bough/framework/error.hpp>
#include <bough/scenegraph/detail/storage/tree.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>

namespace bough::columnar {

struct Adjacency::Positions : boost::unordered_flat_map<Slot, std::uint32_t> {};

Adjacency::Adjacency() = default;
Adjacency::~Adjacency() = default;

Adjacency::Adjacency(const Adjacency& other)
    : heads_{other.heads_}, spare_list_{other.spare_list_}, size_{other.size_} {
    lists_.reserve(other.lists_.size());
    for (const List& list : other.lists_)
        lists_.push_back({list.items, list.sketch, list.gaps, list.next_spare, nullptr});
}

std::size_t Adjacency::List::find(Slot item) const noexcept {
    constexpr std::size_t longest_search = 64;
    if (!positions && items.size() > longest_search) {
        try {
            positions = std::make_unique<Positions>();
            positions->reserve(items.size());
            for (std::uint32_t i = 0; i < items.size(); ++i) positions->emplace(items[i], i);
        } catch (const std::bad_alloc&) {
            positions.reset();
        }
    }
    if (!positions) return static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
    const auto found = positions->find(item);
    return found == positions->end() ? items.size() : found->second;
}

std::size_t Adjacency::count(Slot from) const {
    return neighbours(from).size() - (is_list(head(from)) ? lists_[head(from) - list_bit].gaps : 0);
}

void Adjacency::add(Slot from, Slot to) {
    if (std::max(from, to) >= list_bit - 1) throw Error("cannot relate these nodes: the scene has over 2^31");
    if (from >= heads_.size()) heads_.resize(from + 1, no_slot);
    Slot& first = heads_[from];
    if (first == no_slot) {
        first = to;
        ++size_;
        return;
    }
    if (!is_list(first)) {
        List list{{first}, mask_of(first), 0, no_slot, nullptr};
        if (spare_list_ == no_slot) {
            lists_.emplace_back();
            spare_list_ = static_cast<Slot>(lists_.size() - 1);
        }
        first = list_bit + std::exchange(spare_list_, lists_[spare_list_].next_spare);
        lists_[first - list_bit] = std::move(list);
    }
    List& list = lists_[first - list_bit];
    detail::make_room(list.items);
    if (list.positions) list.positions->emplace(to, static_cast<std::uint32_t>(list.items.size()));
    list.items.push_back(to);
    list.sketch |= mask_of(to);
}

void Adjacency::remove(Slot from, Slot to) noexcept {
    if (count(from) == 1) return clear(from);
    List& list = lists_[heads_[from] - list_bit];
    list.items[list.find(to)] = no_slot;
    if (list.positions) list.positions->erase(to);
    if (++list.gaps <= list.items.size() / 2) return;

    std::erase(list.items, no_slot);
    list.gaps = 0;
    list.positions.reset();
    list.sketch = 0;
    for (const Slot item : list.items) list.sketch |= mask_of(item);
}

void Adjacency::move_to_end(Slot from, Slot to) {
    if (count(from) == 1 || neighbours(from).back() == to) return;
    detail::make_room(lists_[heads_[from] - list_bit].items);
    remove(from, to);
    add(from, to);
}

void Adjacency::clear(Slot from) noexcept {
    if (head(from) == no_slot) return;
    --size_;
    const Slot first = std::exchange(heads_[from], no_slot);
    if (!is_list(first)) return;
    lists_[first - list_bit] = {};
    lists_[first - list_bit].next_spare = std::exchange(spare_list_, first - list_bit);
}

}  // namespace bough::columnar

#include "sibling_index.hpp"

#include <boost/multi_index/identity.hpp>
#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>

#include <new>
#include <tuple>

namespace bough::detail {
namespace {

constexpr std::size_t longest_scan = 32;

struct Child {
    std::size_t name_hash;  ///< Settles most comparisons.
    std::string name;
    std::uint64_t arrival;  ///< Grows along the list of siblings.
    Slot slot;

    Child(std::string_view child_name, std::uint64_t child_arrival, Slot child_slot)
        : name_hash{std::hash<std::string_view>{}(child_name)},
          name{child_name},
          arrival{child_arrival},
          slot{child_slot} {}

    bool operator<(const Child& other) const {
        return std::tie(name_hash, name, arrival) < std::tie(other.name_hash, other.name, other.arrival);
    }
};

namespace multi = boost::multi_index;
using Children =
    multi::multi_index_container<Child, multi::indexed_by<multi::ranked_unique<multi::identity<Child>>>>;

}  // namespace

struct SiblingIndex::Family {
    Children children;  ///< Namesakes lie together, in order.
    boost::unordered_flat_map<Slot, Children::iterator> places;
    std::uint64_t arrivals = 0;

    void insert(Slot slot, std::string_view name, std::uint64_t arrival) {
        places[slot] = children.emplace(name, arrival, slot).first;
    }

    std::size_t rank_of_first(std::string_view name) const {
        return children.lower_bound_rank(Child{name, 0, no_slot});
    }
};

SiblingIndex::SiblingIndex(const Tree& tree, const Names& names) : tree_{tree}, names_{names} {}
SiblingIndex::~SiblingIndex() = default;

Slot SiblingIndex::find(Slot parent, std::string_view name, std::size_t rank) {
    if (indexed(parent) == nullptr) {
        std::size_t namesakes = 0;
        Slot child = tree_.first_child(parent);
        for (std::size_t i = 0; i < longest_scan; ++i, child = tree_.next_sibling(child)) {
            if (child == no_slot || (names_.of(child) == name && namesakes++ == rank)) return child;
        }
    }
    const Family& family = index(parent);
    if (rank >= family.children.size()) return no_slot;
    const auto found = family.children.nth(family.rank_of_first(name) + rank);
    return found != family.children.end() && found->name == name ? found->slot : no_slot;
}

std::size_t SiblingIndex::rank_of(Slot child) {
    const Slot parent = tree_.parent(child);
    const std::string& name = names_.of(child);
    if (indexed(parent) == nullptr) {
        std::size_t namesakes = 0;
        Slot sibling = tree_.first_child(parent);
        for (std::size_t i = 0; i < longest_scan; ++i, sibling = tree_.next_sibling(sibling)) {
            if (sibling == child) return namesakes;
            if (names_.of(sibling) == name) ++namesakes;
        }
    }
    const Family& family = index(parent);
    return family.children.rank(family.places.at(child)) - family.rank_of_first(name);
}

void SiblingIndex::after_link(Slot child) noexcept {
    const Slot parent = tree_.parent(child);
    Family* family = indexed(parent);
    if (family == nullptr) return;
    if (tree_.next_sibling(child) != no_slot) return forget_family(parent);
    try {
        family->insert(child, names_.of(child), family->arrivals++);
    } catch (const std::bad_alloc&) {
        forget_family(parent);
    }
}

void SiblingIndex::before_unlink(Slot child) noexcept {
    Family* family = indexed(tree_.parent(child));
    if (family == nullptr) return;
    const auto place = family->places.find(child);
    family->children.erase(place->second);
    family->places.erase(place);
}

void SiblingIndex::after_rename(Slot child) noexcept {
    Family* family = indexed(tree_.parent(child));
    if (family == nullptr) return;
    const std::uint64_t arrival = family->places.find(child)->second->arrival;
    before_unlink(child);
    try {
        family->insert(child, names_.of(child), arrival);
    } catch (const std::bad_alloc&) {
        forget_family(tree_.parent(child));
    }
}

void SiblingIndex::forget_family(Slot parent) noexcept {
    if (!families_.empty()) families_.erase(parent);
}

SiblingIndex::Family* SiblingIndex::indexed(Slot parent) const {
    if (families_.empty()) return nullptr;
    const auto found = families_.find(parent);
    return found == families_.end() ? nullptr : found->second.get();
}

SiblingIndex::Family& SiblingIndex::index(Slot parent) {
    if (Family* known = indexed(parent)) return *known;
    auto family = std::make_unique<Family>();
    for (Slot child = tree_.first_child(parent); child != no_slot; child = tree_.next_sibling(child)) {
        family->insert(child, names_.of(child), family->arrivals++);
    }
    return *families_.emplace(parent, std::move(family)).first->second;
}

}  // namespace bough::detail

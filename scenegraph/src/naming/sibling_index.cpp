#include "sibling_index.hpp"

#include <boost/multi_index/identity.hpp>
#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>

#include <new>
#include <tuple>

namespace bough::detail {
namespace {

constexpr std::size_t longest_scan = 32;
constexpr std::uint64_t usual_gap = std::uint64_t{1} << 20;
constexpr std::uint64_t last_position = std::uint64_t{1} << 63;

struct Child {
    std::size_t name_hash;  ///< Settles most comparisons.
    std::string name;
    mutable std::uint64_t position;  ///< Grows along the list of siblings, with gaps.
    Slot slot;

    Child(std::string_view child_name, std::uint64_t child_position, Slot child_slot)
        : name_hash{std::hash<std::string_view>{}(child_name)},
          name{child_name},
          position{child_position},
          slot{child_slot} {}

    bool operator<(const Child& other) const {
        return std::tie(name_hash, name, position) < std::tie(other.name_hash, other.name, other.position);
    }
};

namespace multi = boost::multi_index;
using Children =
    multi::multi_index_container<Child, multi::indexed_by<multi::ranked_unique<multi::identity<Child>>>>;

}  // namespace

struct SiblingIndex::Family {
    Children children;  ///< Namesakes lie together, in order.
    boost::unordered_flat_map<Slot, Children::iterator> places;

    void insert(Slot slot, std::string_view name, std::uint64_t position) {
        places[slot] = children.emplace(name, position, slot).first;
    }

    std::uint64_t& position_of(Slot slot) const { return places.at(slot)->position; }

    /// A position just after `low`. It spreads out as few of the siblings from `next` on as leave a good gap,
    /// which takes logarithmic time on average (Dietz and Sleator, "Two algorithms for maintaining order in a
    /// list").
    std::uint64_t make_gap(const Tree& tree, std::uint64_t low, Slot next) const {
        std::uint64_t count = 1;
        Slot bound = next;
        for (; bound != no_slot && position_of(bound) - low <= count * count; ++count)
            bound = tree.next_sibling(bound);

        const std::uint64_t gap = bound == no_slot ? usual_gap : (position_of(bound) - low) / (count + 1);
        for (std::uint64_t position = low + 2 * gap; next != bound;
             next = tree.next_sibling(next), position += gap)
            position_of(next) = position;
        return low + gap;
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

bool SiblingIndex::comes_before(Slot child, Slot other) {
    const Slot parent = tree_.parent(child);
    if (indexed(parent) == nullptr) {
        Slot sibling = tree_.first_child(parent);
        for (std::size_t i = 0; i < longest_scan; ++i, sibling = tree_.next_sibling(sibling)) {
            if (sibling == child || sibling == other) return sibling != other;
        }
    }
    const Family& family = index(parent);
    return family.position_of(child) < family.position_of(other);
}

void SiblingIndex::enter(Slot child) noexcept {
    const Slot parent = tree_.parent(child);
    Family* family = indexed(parent);
    if (family == nullptr) return;
    const Slot previous = tree_.previous_sibling(child);
    const std::uint64_t low = previous == no_slot ? 0 : family->position_of(previous);
    if (low > last_position) return forget_family(parent);
    try {
        family->insert(child, names_.of(child), family->make_gap(tree_, low, tree_.next_sibling(child)));
    } catch (const std::bad_alloc&) {
        forget_family(parent);
    }
}

void SiblingIndex::strike_out(Slot child) noexcept {
    Family* family = indexed(tree_.parent(child));
    if (family == nullptr) return;
    const auto place = family->places.find(child);
    family->children.erase(place->second);
    family->places.erase(place);
}

void SiblingIndex::after_rename(Slot child) noexcept {
    Family* family = indexed(tree_.parent(child));
    if (family == nullptr) return;
    const std::uint64_t position = family->position_of(child);
    before_unlink(child);
    try {
        family->insert(child, names_.of(child), position);
    } catch (const std::bad_alloc&) {
        forget_family(tree_.parent(child));
    }
}

void SiblingIndex::drop_family(Slot parent) noexcept { families_.erase(parent); }

SiblingIndex::Family* SiblingIndex::indexed(Slot parent) const {
    const auto found = families_.find(parent);
    return found == families_.end() ? nullptr : found->second.get();
}

SiblingIndex::Family& SiblingIndex::index(Slot parent) {
    if (Family* known = indexed(parent)) return *known;
    auto family = std::make_unique<Family>();
    for (Slot child = tree_.first_child(parent); child != no_slot; child = tree_.next_sibling(child)) {
        family->insert(child, names_.of(child), usual_gap * (family->children.size() + 1));
    }
    return *families_.emplace(parent, std::move(family)).first->second;
}

}  // namespace bough::detail

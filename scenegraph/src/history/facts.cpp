#include "facts.hpp"

namespace bough::detail {
namespace {

std::size_t owned_by(const LabelFact& label) { return label.name.size() + label.id.size(); }
std::size_t owned_by(const PlaceFact& place) { return owned_by(place.label); }
std::size_t owned_by(const KeptValue& value) { return value.bytes(); }
std::size_t owned_by(const LinksFact& targets) { return targets.capacity() * sizeof(Node); }

template <class Fact>
std::size_t bytes_of(const std::vector<FactChange<Fact>>& changes) {
    std::size_t bytes = changes.capacity() * sizeof(FactChange<Fact>);
    for (const FactChange<Fact>& change : changes) bytes += change.other ? owned_by(*change.other) : 0;
    return bytes;
}

}  // namespace

void SceneDelta::clear() {
    places.clear();
    values.clear();
    labels.clear();
    links.clear();
    moved.clear();
}

std::size_t SceneDelta::bytes() const {
    return bytes_of(places) + bytes_of(values) + bytes_of(labels) + bytes_of(links) + owned_by(moved);
}

void SceneDelta::shrink_to_fit() {
    places.shrink_to_fit();
    values.shrink_to_fit();
    labels.shrink_to_fit();
    links.shrink_to_fit();
    moved.shrink_to_fit();
}

}  // namespace bough::detail

#pragma once

#include <bough/framework/registry.hpp>

#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/key.hpp>
#include <boost/multi_index/sequenced_index.hpp>
#include <boost/multi_index_container.hpp>

namespace bough::detail {

struct RegisteredType {
    TypeKey key;
    std::string name;
    std::shared_ptr<const TypeInfo> info;
    bool declared = false;
    bool offered = false;

    Registry::Entry entry() const {
        return {Registry::Kind::component_type, name, info->name, type_id(name)};
    }
};

struct RegisteredSystem {
    TypeKey key;
    std::string name;
    std::string type;
    std::unique_ptr<System> (*make)();
    const Shape* settings;
    bool offered = false;

    Registry::Entry entry() const { return {Registry::Kind::system, name, type, type_id(type)}; }
};

inline Registry::Entry entry_of(const RelationType& relation) {
    return {Registry::Kind::relation, relation.name, relation.name, type_id(relation.name)};
}

struct ByKey;
struct ByName;

/// Rows in the order in which they were added, that are also found by a key and by their `name`.
template <class Row, auto Key>
using NamedTable = boost::multi_index_container<
    Row,
    boost::multi_index::indexed_by<
        boost::multi_index::sequenced<>,
        boost::multi_index::hashed_non_unique<boost::multi_index::tag<ByKey>, boost::multi_index::key<Key>>,
        boost::multi_index::hashed_non_unique<boost::multi_index::tag<ByName>,
                                              boost::multi_index::key<&Row::name>,
                                              std::hash<std::string_view>, std::equal_to<>>>>;

/// Null if there is none.
template <class Index, class Table, class Key>
const typename Table::value_type* find_row(const Table& table, const Key& key) {
    const auto found = table.template get<Index>().find(key);
    return found == table.template get<Index>().end() ? nullptr : &*found;
}

struct RegistryTables {
    NamedTable<RegisteredType, &RegisteredType::key> types;
    NamedTable<RelationType, &RelationType::cpp_type> relations;
    std::vector<RegisteredSystem> systems;
};

}  // namespace bough::detail

#pragma once

#include <bough/scenegraph/detail/event_log.hpp>
#include <bough/scenegraph/detail/relation_table.hpp>

#include "identities.hpp"
#include "names.hpp"
#include "observer_table.hpp"
#include "scene_directory.hpp"
#include "sibling_index.hpp"
#include "waiting_edits.hpp"

#include <map>

namespace bough::detail {

/// The parts of a Storage that no traversal reads, kept out of the headers to spare users' compile time.
struct Ledgers {
    explicit Ledgers(Storage& storage) : siblings{storage.tree, names}, directory{storage} {}

    Names names;
    Identities identities;
    SiblingIndex siblings;
    WaitingEdits waiting;
    SceneDirectory directory;
    std::map<TypeKey, std::shared_ptr<void>> attachments;
    std::vector<std::shared_ptr<RelationTable>> relations;
    std::unique_ptr<ObserverTable> observers;  ///< Null until there is one.
    boost::unordered_flat_map<TypeKey, std::unique_ptr<EventLog>> event_logs;
};

}  // namespace bough::detail

#pragma once

#include "node_numbers.hpp"
#include "output.hpp"

#include <deque>

namespace bough::detail::gltf {

/// The entry that has been made of a component.
struct WrittenComponent {
    std::size_t index = 0;
    bool is_exact = true;  ///< Whether reading it gives the same component.
};

/// Turns GltfParts into JSON again, with the indices that their links have in the new file.
class PartWriter {
public:
    PartWriter(Output& output, NodeNumbers& nodes, Losses& losses)
        : output_{output}, nodes_{nodes}, losses_{losses} {}

    /// An empty object for null. `near` is the node that it is of, if any.
    SavedValue restore(const GltfPart* part, Node near = {});
    /// The same in two steps, between which something can be left out.
    static SavedValue parse(const GltfPart* part);
    void resolve_links(SavedValue& json, const GltfPart* part, Node near = {});
    /// The first link to a node in it, or null.
    static const GltfLink* node_link_in(const SavedValue& json, const GltfPart& part);

    /// Adds an entry, as the one that links to the part are to find.
    std::size_t add(std::string_view list, SavedValue entry, const GltfPart* part, std::uint64_t scope = 0);
    /// Makes sure of the entries that the nodes' files keep, and of their numbers. To be called first.
    void keep_entries_of_files();

    /// Adds the entries that only links want. To be called when all else has been added.
    void add_awaited();
    /// A member `keys`, for a Carrier, if any entry has one.
    void write_keys(json::Writer& json) const;
    /// Puts in the indices that were not known when the text was made.
    std::string with_awaited_indices(std::string text) const;

private:
    /// Returns the links whose entries keep their numbers.
    std::set<const GltfLink*> reserve_numbers();
    void replace_markers(SavedValue& json, const GltfPart& part, Node near);
    std::string index_text(const GltfLink& link, Node near);
    std::size_t add_whole(const GltfLink& link, Output::Place place = {});

    Output& output_;
    NodeNumbers& nodes_;
    Losses& losses_;
    std::map<std::pair<std::string, std::uint64_t>, std::size_t> indices_by_key_;
    std::map<std::pair<std::string, std::uint64_t>, std::size_t> reserved_;
    std::map<const GltfPart*, std::size_t> wholes_;
    std::deque<const GltfLink*> awaited_;
    std::map<std::pair<std::string, std::uint64_t>, std::size_t> awaited_by_key_;
    std::vector<std::size_t> awaited_indices_;
};

}  // namespace bough::detail::gltf

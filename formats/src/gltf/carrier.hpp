#pragma once

#include <bough/components/gltf_part.hpp>

#include "accessors.hpp"
#include "json_edits.hpp"
#include "references.hpp"

#include <set>

namespace bough::detail::gltf {

using PartPointer = std::shared_ptr<const GltfPart>;

/// Makes GltfParts of what bough has no field for. What is faulty there is left out, and noted in `problems`.
class Carrier {
public:
    /// `source` is the file's JSON, and `is_loaded` says which of its nodes are built. `keys` are those that
    /// entries had when bough wrote the file, by list and index; links in its extras still use them.
    Carrier(const Tables& tables, Accessors& accessors, std::string_view source, std::vector<bool> is_loaded,
            std::optional<json::Value> keys);

    /// What `rest` returns of an entry of that list, or of something in one. With an index, links to the
    /// entry can find the part. Null if there is nothing to keep.
    PartPointer carry(std::string_view list, std::optional<std::size_t> index,
                      const std::function<SavedValue()>& rest);
    /// The same for all of an object but those paths.
    PartPointer carry(std::string_view list, std::optional<std::size_t> index, json::Value object,
                      std::span<const std::string> read);
    /// The file's own members; and links to the nodes that are not built, and to the entries that nothing
    /// uses. To be called after all else has been read.
    PartPointer carry_file(const std::function<SavedValue()>& rest);

    /// Gives a node's GltfNode its key and number, if links rely on them. To be called last.
    void identify(std::size_t node, GltfNode& carried);

    /// Whether anything may link to a material, a mesh or the like.
    bool needs_keys() const { return needs_keys_; }

    std::vector<std::string> problems;

private:
    struct Draft {
        GltfPart part;
        int height = 0;  ///< Of the links below it.
    };
    struct Finished {
        PartPointer part;
        int height = 0;
    };

    void link_references(SavedValue& value, std::vector<std::string_view>& path, Draft& draft);
    void link_number(SavedValue& value, KeyPath path, Draft& draft);
    SavedValue add_link(Draft& draft, const Reference& reference, std::size_t index);
    Finished finish(SavedValue json, std::string_view list, Draft draft);
    const Finished& whole(std::string_view list, std::size_t index, Usage usage);
    void keep_entry(Draft& file, std::string_view list, std::size_t index);
    void pin_entries(Draft& file);
    std::uint64_t key_of(std::string_view list, std::size_t index);
    /// `list` completes `what`.
    template <class Step>
    void attempt(std::string_view what, std::string_view list, const Step& step);

    const Tables& tables_;
    Accessors& accessors_;
    std::string_view source_;
    std::optional<std::uint64_t> file_key_;
    std::vector<bool> is_loaded_;
    std::set<std::string, std::less<>> required_;
    bool needs_keys_ = false;
    std::map<std::tuple<std::string, std::size_t, Usage>, Finished> wholes_;
    int depth_ = 0;
    std::map<std::pair<std::string, std::string>, std::uint64_t> given_keys_;
    bool has_unexplained_numbers_ = false;
    std::set<std::size_t> linked_nodes_;
    std::set<std::size_t> pinned_nodes_;  ///< Those that a number in an unknown extension may stand for.
};

}  // namespace bough::detail::gltf

#pragma once

#include <bough/scenegraph/detail/storage/tree.hpp>

#include "names.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <memory>
#include <string_view>

namespace bough::detail {

/// Answers the two questions that paths ask: which child is the nth of this name, and which of its name
/// is this child? A small family is simply scanned. A large one is indexed when first asked about.
class SiblingIndex {
public:
    SiblingIndex(const Tree& tree, const Names& names);
    SiblingIndex(const SiblingIndex&) = delete;
    SiblingIndex& operator=(const SiblingIndex&) = delete;
    ~SiblingIndex();

    Slot find(Slot parent, std::string_view name, std::size_t rank);
    std::size_t rank_of(Slot child);

    /// For two children of one parent.
    bool comes_before(Slot child, Slot other);

    void after_link(Slot child) noexcept {
        if (!families_.empty()) enter(child);
    }
    void before_unlink(Slot child) noexcept {
        if (!families_.empty()) strike_out(child);
    }
    void after_rename(Slot child) noexcept;
    void forget_family(Slot parent) noexcept {
        if (!families_.empty()) drop_family(parent);
    }

private:
    struct Family;

    void enter(Slot child) noexcept;
    void strike_out(Slot child) noexcept;
    void drop_family(Slot parent) noexcept;
    Family* indexed(Slot parent) const;
    Family& index(Slot parent);

    const Tree& tree_;
    const Names& names_;
    boost::unordered_flat_map<Slot, std::unique_ptr<Family>> families_;
};

}  // namespace bough::detail

#pragma once

#include <bough/scenegraph/columnar/column_view.hpp>

#include "types/field_layout.hpp"

#include <span>

namespace bough::python {

/// Some components of one column, in a frozen scene.
struct Selection {
    columnar::AnyColumnView column;
    std::span<const columnar::Row> rows;
    std::vector<std::byte*> components;
};

/// What a NumPy array holds on to. Whoever takes the numbers out of the scene's reach puts their memory here.
using Lease = std::shared_ptr<std::shared_ptr<void>>;

/// One field of a Selection, as an array: a view of the components themselves, or a packed copy.
///
/// It finds out what NumPy has written by comparing, so only a value that differs counts as a change.
class FieldArray {
public:
    /// A `stride` of 0 asks for a copy. The selection must outlive it.
    FieldArray(const Selection& selection, FieldLayout layout, std::size_t stride);

    const FieldLayout& layout() const { return layout_; }
    const Selection& selection() const { return selection_; }
    bool is_view() const { return is_view_; }
    std::byte* data() const { return data_; }
    std::size_t stride() const { return stride_; }
    const Lease& lease() const { return lease_; }
    bool is_lent() const { return lease_.use_count() > 1; }

    /// For before anything but NumPy may write to the components.
    void share();

    /// Passes the writes of each side on to the other, for the components in [begin, end).
    void reconcile(std::size_t begin, std::size_t end) noexcept;

private:
    void read_components(std::byte* into, std::size_t begin, std::size_t end) const noexcept;
    void mark_written(std::size_t index) const noexcept;
    template <class Size>
    void reconcile(Size bytes, std::size_t begin, std::size_t end) noexcept;

    const Selection& selection_;
    FieldLayout layout_;
    bool is_view_;
    std::size_t stride_;
    Lease lease_ = std::make_shared<std::shared_ptr<void>>();
    std::byte* data_ = nullptr;
    std::unique_ptr<std::byte[]> agreed_;  // NOLINT(modernize-avoid-c-arrays): what both sides last had.
};

}  // namespace bough::python

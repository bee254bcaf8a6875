#include "field_array.hpp"

#include <cstring>

namespace bough::python {
namespace {

template <std::size_t Bytes>
constexpr std::integral_constant<std::size_t, Bytes> constant_size{};

/// Passes the usual sizes on as constants, with which a copy is an instruction or two.
template <class Use>
void with_size(std::size_t bytes, const Use& use) {
    switch (bytes) {
        case 4: return use(constant_size<4>);
        case 8: return use(constant_size<8>);
        case 12: return use(constant_size<12>);
        case 16: return use(constant_size<16>);
        default: return use(bytes);
    }
}

auto allocate_uninitialized(std::size_t bytes) {
    return std::make_unique_for_overwrite<std::byte[]>(bytes + 1);  // NOLINT(modernize-avoid-c-arrays)
}

}  // namespace

FieldArray::FieldArray(const Selection& selection, FieldLayout layout, std::size_t stride)
    : selection_{selection},
      layout_{std::move(layout)},
      is_view_{stride != 0},
      stride_{is_view_ ? stride : layout_.bytes} {
    if (is_view_) {
        data_ = selection.components.front() + layout_.offset;
        if (selection.column.reader_count() > 0) share();
        return;
    }
    auto copy = allocate_uninitialized(selection.rows.size() * layout_.bytes);
    data_ = copy.get();
    *lease_ = std::move(copy);
    read_components(data_, 0, selection.rows.size());
}

void FieldArray::read_components(std::byte* into, std::size_t begin, std::size_t end) const noexcept {
    std::byte* const* components = selection_.components.data();
    const std::size_t offset = layout_.offset;
    if (layout_.converted != nullptr) {
        for (std::size_t i = begin; i < end; ++i)
            layout_.converted->get_floats(components[i] + offset,
                                          reinterpret_cast<float*>(into + i * layout_.bytes));
        return;
    }
    with_size(layout_.bytes, [&](auto bytes) {
        for (std::size_t i = begin; i < end; ++i)
            std::memcpy(into + i * bytes, components[i] + offset, bytes);
    });
}

void FieldArray::share() {
    if (agreed_ || layout_.converted != nullptr) return;
    agreed_ = allocate_uninitialized(selection_.rows.size() * layout_.bytes);
    read_components(agreed_.get(), 0, selection_.rows.size());
}

void FieldArray::mark_written(std::size_t index) const noexcept {
    const columnar::Row row = selection_.rows[index];
    selection_.column.mark_written(columnar::block_of(row), columnar::mask_of(row));
}

template <class Size>
void FieldArray::reconcile(Size bytes, std::size_t begin, std::size_t end) noexcept {
    const bool is_watched = selection_.column.reader_count() > 0;
    std::byte* const* const components = selection_.components.data();
    std::byte* const all_agreed = agreed_.get();
    std::byte* const data = data_;
    const std::size_t offset = layout_.offset;
    const std::size_t stride = stride_;
    for (std::size_t i = begin; i < end; ++i) {
        std::byte* const stored = components[i] + offset;
        std::byte* const element = data + i * stride;
        std::byte* const agreed = all_agreed != nullptr ? all_agreed + i * bytes : stored;
        if (std::memcmp(element, agreed, bytes) != 0) {
            std::memcpy(agreed, element, bytes);
            if (agreed != stored) std::memcpy(stored, agreed, bytes);
            if (is_watched) mark_written(i);
        } else if (agreed != stored && std::memcmp(stored, agreed, bytes) != 0) {
            std::memcpy(agreed, stored, bytes);
            std::memcpy(element, stored, bytes);
        }
    }
}

void FieldArray::reconcile(std::size_t begin, std::size_t end) noexcept {
    if (layout_.converted != nullptr) return read_components(data_, begin, end);
    if (is_view_ && !agreed_) return;  // Nobody watches the column.
    with_size(layout_.bytes, [&](auto bytes) { reconcile(bytes, begin, end); });
}

}  // namespace bough::python

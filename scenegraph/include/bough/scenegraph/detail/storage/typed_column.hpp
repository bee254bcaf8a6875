#pragma once

#include <bough/framework/reflection/type_of.hpp>
#include <bough/scenegraph/detail/storage/storage.hpp>

#include <type_traits>

namespace bough::detail {

/// A column whose type is known. T is const if the column is only read.
template <class T>
struct TypedColumn {
    static constexpr std::size_t stride = stride_of<std::remove_const_t<T>>;
    static constexpr bool writes = !std::is_const_v<T>;

    Column* column;

    static TypedColumn in(const Storage& storage) {
        return {storage.columns.find(type_of<std::remove_const_t<T>>())};
    }

    /// Null if the column is only read.
    WriteMarks* marks() const { return writes ? &column->writes : nullptr; }

    void mark(Row block_index, Mask rows) const {
        if constexpr (writes) column->writes.mark(block_index, rows);
    }

    [[gnu::always_inline]] T& at(Row row) const {
        if constexpr (writes) column->writes.mark(row);
        return *reinterpret_cast<T*>(column->at(row, stride));
    }
};

/// A copy of what a block knows. It stays right while handlers add components, since that moves none.
template <class T>
class Slice {
public:
    explicit Slice(const Block& block)
        : first_{block.first}, table_{block.table.get()}, reserved_{block.reserved} {}

    /// For an array that starts there.
    explicit Slice(std::byte* first) : first_{first} {}

    bool packed() const { return table_ == nullptr; }
    bool full() const { return reserved_ == all_rows; }

    /// Whether each of those rows is found by its bit, or by its number among them.
    bool needs_no_counting(Mask rows) const { return packed() && (full() || reserved_ == rows); }

    /// For a packed block.
    T& nth(std::size_t index) const { return *reinterpret_cast<T*>(first_ + index * TypedColumn<T>::stride); }

    T& at(Row bit) const {
        if (!packed()) return *reinterpret_cast<T*>((*table_)[bit]);
        return nth(full() ? bit : count_bits(reserved_ & (mask_of(bit) - 1)));
    }

private:
    std::byte* first_;
    const Block::Table* table_ = nullptr;
    Mask reserved_ = all_rows;
};

}  // namespace bough::detail

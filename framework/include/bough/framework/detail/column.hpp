#pragma once

#include <bough/framework/detail/arena.hpp>
#include <bough/framework/detail/block.hpp>
#include <bough/framework/detail/type_info.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// All components of one type in one scene: a dense array in row order, found through a Block for
/// every 64 rows. Only `tidy` ever moves a component.
class Column {
public:
    explicit Column(const TypeInfo& type) : type_{type}, arena_{type.stride, type.alignment} {}
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    ~Column();

    const TypeInfo& type() const { return type_; }
    std::size_t size() const { return size_; }

    /// Good until the next `insert`. Past the last block there is an empty one.
    const Block& block(Row index) const { return index < blocks_.size() ? blocks_[index] : empty_block; }
    Row block_count() const { return static_cast<Row>(blocks_.size()); }

    bool contains(Row row) const { return (block(block_of(row)).present & mask_of(row)) != 0; }
    bool shows(Row row) const { return (block(block_of(row)).visible() & mask_of(row)) != 0; }

    /// The row must have the component.
    std::byte* at(Row row) const { return blocks_[block_of(row)].place(bit_of(row), type_.stride); }

    /// Moves `value` in. A `hidden` component stays out of traversals until `reveal`.
    void insert(Row row, void* value, bool hidden);
    void erase(Row row) noexcept;
    void reveal() noexcept;

    /// The block must exist.
    void mark_changed(Row block_index, Mask rows) {
        blocks_[block_index].changed |= rows;
        any_changed_ = true;
    }
    void mark_changed(Row row) { mark_changed(block_of(row), mask_of(row)); }
    bool any_changed() const { return any_changed_; }
    void clear_changes() noexcept;

    /// The blocks as they will be once each row has become `new_rows[row]`. Preparing them may
    /// throw and changes nothing; `adopt` cannot throw.
    struct Renumbered {
        std::vector<Block> blocks;
        std::size_t strays = 0;
    };
    Renumbered renumber(std::span<const Row> new_rows, Row row_count) const;
    void adopt(Renumbered&& renumbered) noexcept;

    /// Whether enough components are out of order, or enough places empty, to pay for `tidy`.
    bool untidy() const { return type_.stride != 0 && strays_ + holes_ > size_ / 16 + block_rows; }
    bool mostly_holes() const { return type_.stride != 0 && holes_ > size_ + block_rows; }

    /// Packs the components into one array in row order.
    void tidy();

private:
    void pack(Block& block);

    static inline const Block empty_block{};

    const TypeInfo& type_;
    std::vector<Block> blocks_;
    Arena arena_;
    std::vector<Row> blocks_with_hidden_;
    std::size_t size_ = 0;
    std::size_t strays_ = 0;  ///< Places in scattered blocks.
    std::size_t holes_ = 0;   ///< Places that hold nothing.
    bool any_changed_ = false;
};

}  // namespace bough::detail

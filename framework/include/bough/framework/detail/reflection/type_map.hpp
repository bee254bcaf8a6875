#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/reflection/type_name.hpp>

#include <utility>
#include <vector>

namespace bough::detail {

/// A table indexed by type. Keys are hashes already, so a lookup is a mask and, nearly always, one
/// comparison; every dispatch and every `get` pays for it.
template <class Value>
class TypeMap {
public:
    /// Good until the next `insert`.
    [[BOUGH_ALWAYS_INLINE]] const Value* find(TypeKey key) const {
        if (mask_ == 0 || cells_[key & mask_].key != key) [[unlikely]] {
            return search(key);
        }
        return &cells_[key & mask_].value;
    }

    /// The same for a table of pointers: the value, or null.
    [[BOUGH_ALWAYS_INLINE]] Value get(TypeKey key) const {
        if (mask_ == 0 || cells_[key & mask_].key != key) [[unlikely]] {
            const Value* found = search(key);
            return found != nullptr ? *found : nullptr;
        }
        return cells_[key & mask_].value;
    }

    /// `key` must be new.
    const Value& insert(TypeKey key, Value value) {
        if (4 * (size_ + 1) > cells_.size()) grow();
        ++size_;
        return place({key, std::move(value)});
    }

private:
    struct Cell {
        TypeKey key = 0;
        Value value{};
    };

    [[BOUGH_PURE, BOUGH_NOINLINE]] const Value* search(TypeKey key) const noexcept {
        for (std::size_t i = key & mask_; mask_ != 0 && cells_[i].key != 0; i = (i + 1) & mask_) {
            if (cells_[i].key == key) return &cells_[i].value;
        }
        return nullptr;
    }

    const Value& place(Cell&& cell) {
        std::size_t i = cell.key & mask_;
        while (cells_[i].key != 0) i = (i + 1) & mask_;
        cells_[i] = std::move(cell);
        return cells_[i].value;
    }

    void grow() {
        std::vector<Cell> old =
            std::exchange(cells_, std::vector<Cell>(cells_.empty() ? 16 : 2 * cells_.size()));
        mask_ = cells_.size() - 1;
        for (Cell& cell : old) {
            if (cell.key != 0) place(std::move(cell));
        }
    }

    std::vector<Cell> cells_;
    std::size_t mask_ = 0;
    std::size_t size_ = 0;
};

}  // namespace bough::detail

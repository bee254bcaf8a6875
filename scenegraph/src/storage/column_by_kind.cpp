// How a steady column keeps its components in a segment for each kind.
#include <bough/scenegraph/detail/storage/column.hpp>

namespace bough::detail {

void Column::mark_all_unsettled() {
    homes_.unsettled.prepare(block_count_ * block_rows);
    for_each_block([&](Row index) { homes_.unsettled.add_prepared(index, blocks_[index].present); });
    homes_.are_current = false;
}

void Column::become_steady(Signature bit) {
    mark_all_unsettled();
    kind_bit_ = bit;
}

void Column::become_loose() {
    mark_all_unsettled();
    homes_.anchor.shortcuts.remove(key_);
    if (type_.stride != 0) {
        pass_ = {};
        begin_pass();
        for_each_block([&](Row index) { gather(index, blocks_[index].present); });
        end_pass();
    }
    segments_.clear();
    segment_starts_.clear();
    kind_bit_ = 0;
}

void Column::add_shortcut(std::size_t kind_count) {
    if (type_.stride == 0) return;
    extend_segments(kind_count);
    homes_.anchor.shortcuts.add(key_, *this, segment_starts_.data());
}

void Column::extend_segments(std::size_t kind_count) {
    if (segments_.size() >= kind_count) return;
    segment_starts_.resize(kind_count);
    segments_.resize(kind_count);
}

void Column::resize_segment(KindNumber kind, const std::vector<Resident>& residents) {
    extend_segments(std::size_t{kind} + 1);
    AlignedBytes resized = allocate_aligned(residents.capacity() * type_.stride, type_.alignment);
    for (std::size_t i = 0; i < std::min(residents.size(), segments_[kind].capacity); ++i) {
        const Row row = residents[i].slot != no_slot ? homes_.tree.row(residents[i].slot) : no_row;
        if (has_bit(block(block_of(row)).settled, row))
            type_.relocate(resized.get() + i * type_.stride, segment_starts_[kind] + i * type_.stride);
    }
    segment_starts_[kind] = resized.get();
    segments_[kind] = {std::move(resized), residents.capacity()};
}

void Column::move_segments_out(std::vector<AlignedBytes>& old_memory) {
    std::vector<AlignedBytes> fresh(segments_.size());
    for (std::size_t kind = 0; kind < segments_.size(); ++kind) {
        if (segments_[kind].memory)
            fresh[kind] = allocate_aligned(segments_[kind].capacity * type_.stride, type_.alignment);
    }
    homes_.anchor.advance_epoch();
    for_each_block([&](Row index) {
        for (const Row bit : Bits{blocks_[index].settled}) {
            const Home home = homes_.by_slot[slot_at(index * block_rows + bit)];
            type_.relocate(fresh[home.kind].get() + home.index * type_.stride, at(home, type_.stride));
        }
    });
    for (std::size_t kind = 0; kind < segments_.size(); ++kind) {
        segment_starts_[kind] = fresh[kind].get();
        old_memory.push_back(std::exchange(segments_[kind].memory, std::move(fresh[kind])));
    }
}

void Column::free_segment(KindNumber kind) noexcept {
    if (kind >= segments_.size()) return;
    segments_[kind] = {};
    segment_starts_[kind] = nullptr;
}

void Column::settle_block(Row index) noexcept {
    if (index >= block_count_ || type_.stride == 0) return;
    Block& block = blocks_[index];
    const Mask loose = block.loose();
    const bool is_one_array = loose != 0 && block.first_array(loose, type_.stride) == loose;
    std::byte* next = is_one_array ? block.place(lowest_bit(loose), type_.stride) : nullptr;
    for (const Row bit : Bits{loose}) {
        const Home home = homes_.by_slot[homes_.layout.slot(index * block_rows + bit)];
        std::byte* place =
            is_one_array ? std::exchange(next, next + type_.stride) : block.place(bit, type_.stride);
        type_.relocate(at(home, type_.stride), place);
    }
    block.settled = block.present;
    block.forget_places();
}

void Column::clear_arena() {
    if (type_.stride == 0) return;
    solid_count_ = after_last_ = 0;
    open_block_ = no_row;
    pass_ = {};
    arena_.clear(size_ / 8);
    strays_ = holes_ = 0;
}

}  // namespace bough::detail

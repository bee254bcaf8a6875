#include "column_block.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>

namespace bough::python {

using namespace columnar;

namespace {

/// From here on, NumPy loses more time on the gaps in a view than a copy costs.
constexpr std::size_t fewest_rows_to_pack = 4096;

}  // namespace

ColumnBlock::ColumnBlock(Node from, std::vector<JoinTerm> terms)
    : from_{from},
      root_{from.scene().root()},
      terms_{std::move(terms)},
      is_outermost_{!from.scene().frozen()},
      selections_(terms_.size()) {
    for (const JoinTerm& term : terms_) {
        const auto is_its_type = [&](const JoinTerm& other) {
            return other.type->info->key == term.type->info->key;
        };
        if (std::ranges::count_if(terms_, is_its_type) > 1)
            throw Error("cannot open these columns: " + term.type->name + " is listed twice");
        require_no_namesake(from.scene(), *term.type);
    }
    if (!terms_.empty()) find_rows(from.scene());
    if (!freeze_) freeze_ = std::make_unique<SceneFreeze>(from.scene());
}

void ColumnBlock::find_rows(const Scene& scene) {
    std::vector<std::pair<AnyColumnView, Mask>>
        tests;  // The mask turns a column's rows into those that pass.
    std::size_t most = scene.size() + 1;
    for (const auto& [type, filter] : terms_) {
        const AnyColumnView column = SceneView{scene}.any_column(*type->info);
        tests.emplace_back(column, filter == Filter::without ? all_rows : 0);
        if (filter != Filter::without) most = std::min(most, column.size());
    }
    const auto list = [&](const SubtreeRows& subtree) {
        freeze_ = std::make_unique<SceneFreeze>(scene);
        rows_.reserve(most);
        for (const Run& run : subtree.runs()) {
            for (Row row = run.begin; row < run.end; row = end_in_block(row, run.end)) {
                Mask passing = mask_between(row, end_in_block(row, run.end));
                for (const auto& [column, flip] : tests) passing &= column.shown(block_of(row)) ^ flip;
                for (const Row bit : Bits{passing}) rows_.push_back(row - bit_of(row) + bit);
            }
        }
    };
    with_subtree_rows(from_, {}, list);
}

std::vector<Node> ColumnBlock::nodes() const {
    const SceneView scene{root_};
    std::vector<Node> nodes;
    nodes.reserve(rows_.size());
    for (const Row row : rows_) nodes.push_back(scene.node(scene.slot(row)));
    return nodes;
}

const Selection& ColumnBlock::selection_of(std::size_t term) {
    std::optional<Selection>& selection = selections_.at(term);
    if (selection) return *selection;
    if (terms_[term].filter == Filter::without) throw Error("cannot make an array of what the nodes lack");
    const AnyColumnView column = SceneView{root_}.any_column(*terms_[term].type->info);
    std::vector<std::byte*> components(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i)
        components[i] = static_cast<std::byte*>(column.data(rows_[i]));
    return selection.emplace(Selection{column, rows_, std::move(components)});
}

/// 0 if the field is to be copied.
std::size_t ColumnBlock::stride_for_view(std::size_t term, const FieldLayout& field) {
    const TypeInfo& type = *terms_[term].type->info;
    const bool can_move_out = is_outermost_ && (type.is_runtime || type.relocate != nullptr);
    const bool is_better_packed = is_repeated_ && field.bytes < type.stride && size() >= fewest_rows_to_pack;
    if (rows_.empty() || field.converted != nullptr || !can_move_out || is_better_packed) return 0;

    const std::vector<std::byte*>& components = selection_of(term).components;
    const auto has_gap = [&](const std::byte* one, const std::byte* next) {
        return one + type.stride != next;
    };
    return std::ranges::adjacent_find(components, has_gap) == components.end() ? type.stride : 0;
}

const FieldArray& ColumnBlock::array(std::size_t term, std::string_view field) {
    const Selection& selection = selection_of(term);
    for (const FieldArray& array : arrays_) {
        if (&array.selection() == &selection && array.layout().name == field) return array;
    }
    const FieldLayout layout{*terms_[term].type, field};
    FieldArray& array = arrays_.emplace_back(selection, layout, stride_for_view(term, layout));
    if (is_shared_) array.share();
    return array;
}

void ColumnBlock::share() {
    if (is_shared_) return;
    for (FieldArray& array : arrays_) array.share();
    is_shared_ = true;
}

void ColumnBlock::reconcile() noexcept {
    for (FieldArray& array : arrays_) array.reconcile(0, size());
}

void ColumnBlock::reconcile(Node node) {
    if (arrays_.empty() || !node) return;
    const SceneView scene{root_};
    if (index_of_row_.empty()) {
        index_of_row_.assign(scene.row_count(), no_row);
        for (std::uint32_t i = 0; i < rows_.size(); ++i) index_of_row_[rows_[i]] = i;
    }
    const Row row = scene.row(slot_of(node));
    if (row >= index_of_row_.size() || index_of_row_[row] == no_row) return;
    for (FieldArray& array : arrays_) array.reconcile(index_of_row_[row], index_of_row_[row] + 1);
}

bool ColumnBlock::is_reusable() const {
    return is_outermost_ && !is_shared_ && !arrays_.empty() &&
           std::ranges::none_of(arrays_, &FieldArray::is_lent);
}

void ColumnBlock::suspend() { thaw(); }

void ColumnBlock::resume() {
    freeze_ = std::make_unique<SceneFreeze>(root_.scene());
    if (std::exchange(is_repeated_, true) || size() < fewest_rows_to_pack) return;
    const auto has_gaps = [](const FieldArray& array) { return array.stride() > array.layout().bytes; };
    for (FieldArray& array : arrays_) {
        if (has_gaps(array)) array.reconcile(0, size());
    }
    arrays_.remove_if(has_gaps);
}

void ColumnBlock::detach_arrays() {
    reconcile();
    for (const std::optional<Selection>& selection : selections_) {
        std::shared_ptr<void> old_memory;
        for (const FieldArray& array : arrays_) {
            if (!selection || &array.selection() != &*selection || !array.is_view() || !array.is_lent())
                continue;
            if (!old_memory) old_memory = selection->column.move_out();
            *array.lease() = old_memory;
        }
    }
    arrays_.clear();
}

void ColumnBlock::thaw() {
    if (const std::unique_ptr<SceneFreeze> freeze = std::move(freeze_)) freeze->thaw();
}

}  // namespace bough::python

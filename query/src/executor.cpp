#include "executor.hpp"

#include <bough/framework/detail/platform.hpp>

#include <algorithm>
#include <array>
#include <deque>

namespace bough::detail::query {
namespace {

/// So few that their links stay in the cache.
constexpr std::size_t few_nodes = 50'000;

/// Leaves all the steps' loops at once.
struct Enough {};

/// One step of a plan. It turns each batch into rows of its own, and hands those on whenever they fill a
/// batch.
class Stage {
public:
    Stage(const Term& term, VarSet bound, Facts& facts, std::size_t variables,
          std::function<void(const Batch&)> next)
        : term_{term}, bound_{bound}, facts_{facts}, out_{variables}, next_{std::move(next)} {}

    std::uint64_t rows() const { return rows_; }

    void take(const Batch& batch) {
        in_ = &batch;
        if (!take_quickly()) {
            for (std::size_t index = 0; index < batch.size; ++index) take_row(index);
        }
        complete_rows();
    }

    void flush() {
        complete_rows();
        rows_ += out_.size;
        if (out_.size > 0) next_(out_);
        out_.size = complete_ = 0;
    }

private:
    bool is_bound(Var var) const { return (bound_ & set_of(var)) != 0; }

    /// The commonest steps, with a loop each.
    bool take_quickly() {
        const Atom& atom = term_.alternatives[0];
        if (term_.alternatives.size() > 1 || term_.optional || atom.transitive ||
            atom.kind == Atom::Kind::comparison)
            return false;
        if (atom.kind == Atom::Kind::type) {
            const AnyColumnView column = facts_.column(*atom.type);
            if (atom.a == no_var) return false;
            is_bound(atom.a) ? test_column(atom, column) : scan_column(atom, column);
            return true;
        }
        const RelationTable* table = facts_.table(atom);
        if (table == nullptr || atom.a == no_var || atom.b == no_var || atom.a == atom.b) return false;
        if (is_bound(atom.a) && is_bound(atom.b)) {
            test_links(atom, table->forward());
        } else if (is_bound(atom.a)) {
            follow(table->forward(), atom.a, atom.b);
        } else if (is_bound(atom.b)) {
            follow(table->backward(), atom.b, atom.a);
        } else {
            scan_links(atom, table->forward());
        }
        return true;
    }

    /// Bit k says whether `test(first + k)` holds. With no branch and no store, the loads can overlap.
    template <class Test>
    static Mask those_that(std::size_t first, std::size_t end, Test test) {
        Mask passed = 0;
        for (std::size_t i = std::min(end, first + block_rows); i-- > first;)
            passed = 2 * passed + (test(i) ? 1 : 0);
        return passed;
    }

    /// Adds a row for each bit: `fill(bit, row)` sets its new variables, and returns the row that it comes
    /// from.
    template <class Fill>
    void emit_each(Mask bits, Fill fill) {
        if (out_.size + block_rows >= Batch::capacity) flush();
        std::size_t count = out_.size;
        for (const Row bit : Bits{bits}) {
            from_[count] = static_cast<std::uint16_t>(fill(bit, count));
            ++count;
        }
        out_.size = count;
    }

    void keep(std::size_t first, Mask passed, bool negated) {
        const Mask all =
            mask_between(0, static_cast<Row>(std::min<std::size_t>(in_->size - first, block_rows)));
        emit_each(negated ? all & ~passed : passed,
                  [first](Row bit, std::size_t /*row*/) { return first + bit; });
    }

    void test_column(const Atom& atom, AnyColumnView column) {
        const Slot* slots = in_->column(atom.a);
        const auto has = [column, scene = facts_.scene, slots](std::size_t i) {
            return slots[i] != no_slot && column.shows(scene.row(slots[i]));
        };
        for (std::size_t first = 0; first < in_->size; first += block_rows)
            keep(first, those_that(first, in_->size, has), atom.negated);
    }

    void test_links(const Atom& atom, const Adjacency& way) {
        const Slot* a = in_->column(atom.a);
        const Slot* b = in_->column(atom.b);
        for (std::size_t first = 0; first < in_->size; first += block_rows) {
            Mask passed =
                those_that(first, in_->size, [&](std::size_t i) { return way.may_contain(a[i], b[i]); });
            for (const Row bit : Bits{passed})
                passed ^= way.contains(a[first + bit], b[first + bit]) ? 0 : mask_of(bit);
            keep(first, passed, atom.negated);
        }
    }

    void scan_column(const Atom& atom, AnyColumnView column) {
        Slot* found = out_.column(atom.a);
        for (std::size_t i = 0; i < in_->size; ++i) {
            column.for_each_block([&](Row index) {
                emit_each(column.shown(index), [&](Row bit, std::size_t row) {
                    found[row] = facts_.scene.slot(index * block_rows + bit);
                    return i;
                });
            });
        }
    }

    void follow(const Adjacency& way, Var known, Var wanted) {
        const Slot* starts = in_->column(known);
        for (std::size_t i = 0; i < in_->size && way.size() > few_nodes; ++i) way.prefetch(starts[i]);
        emit_neighbours(
            way, in_->size, wanted, [starts](std::size_t i) { return starts[i]; },
            [](std::size_t i, std::size_t /*row*/) { return i; });
    }

    void scan_links(const Atom& atom, const Adjacency& way) {
        Slot* sources = out_.column(atom.a);
        for (std::size_t i = 0; i < in_->size; ++i) {
            const auto fill = [sources, i](std::size_t slot, std::size_t row) {
                sources[row] = static_cast<Slot>(slot);
                return i;
            };
            emit_neighbours(
                way, way.end(), atom.b, [](std::size_t slot) { return static_cast<Slot>(slot); }, fill);
        }
    }

    /// A row for each neighbour of `start(0)` to `start(count - 1)`.
    template <class Start, class Fill>
    void emit_neighbours(const Adjacency& way, std::size_t count, Var wanted, Start start, Fill fill) {
        Slot* found = out_.column(wanted);
        for (std::size_t first = 0; first < count; first += block_rows) {
            const auto head = [&](std::size_t i) { return way.head(start(i)); };
            const Mask any = those_that(first, count, [&](std::size_t i) { return head(i) != no_slot; });
            const Mask lists =
                any != 0 && way.has_lists()
                    ? those_that(first, count, [&](std::size_t i) { return Adjacency::is_list(head(i)); })
                    : 0;
            emit_each(any & ~lists, [&](Row bit, std::size_t row) {
                found[row] = head(first + bit);
                return fill(first + bit, row);
            });
            for (const Row list : Bits{lists}) {
                const std::span<const Slot> items = way.neighbours(start(first + list));
                BOUGH_PREFETCH(items.data());
                BOUGH_PREFETCH(&items.back());
            }
            for (const Row list : Bits{lists}) {
                const std::span<const Slot> items = way.neighbours(start(first + list));
                for (std::size_t next = 0; next < items.size(); next += block_rows) {
                    emit_each(
                        those_that(next, items.size(), [&](std::size_t i) { return items[i] != no_slot; }),
                        [&](Row bit, std::size_t row) {
                            found[row] = items[next + bit];
                            return fill(first + list, row);
                        });
                }
            }
        }
    }

    void take_row(std::size_t index) {
        const Bindings row = in_->row(index);
        const VarSet fresh = term_.vars & ~bound_;
        const auto holds_in = [&](Bindings bindings) {
            return [this, bindings](const Atom& atom) { return facts_.holds(atom, bindings); };
        };
        if (fresh == 0) {
            if (term_.optional || std::ranges::any_of(term_.alternatives, holds_in(row))) emit(index);
            return;
        }

        std::array<Slot, most_variables> slots;
        for (const Row var : Bits{term_.vars & bound_}) slots[var] = row[static_cast<Var>(var)];
        const auto emit_slots = [&] {
            for (const Row var : Bits{fresh}) out_.column(static_cast<Var>(var))[out_.size] = slots[var];
            emit(index);
        };
        bool any = false;
        for (const Atom& atom : term_.alternatives) {
            facts_.extend(atom, row, bound_, [&](Slot a, Slot b) {
                if (atom.a != no_var) slots[atom.a] = a;
                if (atom.b != no_var) slots[atom.b] = b;
                any = true;
                if (std::none_of(term_.alternatives.data(), &atom, holds_in({slots.data(), 1}))) emit_slots();
            });
        }
        if (any || !term_.optional) return;
        slots.fill(no_slot);
        emit_slots();
    }

    /// The new variables' values must be in place.
    void emit(std::size_t source) {
        from_[out_.size] = static_cast<std::uint16_t>(source);
        if (++out_.size == Batch::capacity) flush();
    }

    /// Copies the earlier variables of the latest rows from the rows that they came from.
    void complete_rows() {
        const std::size_t end = out_.size;
        if (complete_ == end) return;
        for (const Row var : Bits{bound_}) {
            const Slot* source = in_->column(static_cast<Var>(var));
            Slot* target = out_.column(static_cast<Var>(var));
            for (std::size_t i = complete_; i < end; ++i) target[i] = source[from_[i]];
        }
        complete_ = end;
    }

    const Term& term_;
    VarSet bound_;
    Facts& facts_;
    const Batch* in_ = nullptr;
    Batch out_;
    std::array<std::uint16_t, Batch::capacity> from_{};
    std::size_t complete_ = 0;
    std::uint64_t rows_ = 0;
    std::function<void(const Batch&)> next_;
};

}  // namespace

std::vector<std::uint64_t> execute(const Program& program, const Plan& plan, Facts& facts,
                                   const Consumer& consumer) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline =
        program.time_limit ? Clock::now() + *program.time_limit : Clock::time_point{};
    std::deque<Stage> stages;
    for (const PlanStep& step : plan.steps) {
        stages.emplace_back(program.terms[step.term], step.bound, facts, program.variables.size(),
                            [&, next = stages.size() + 1](const Batch& batch) {
                                if (program.checkpoint) program.checkpoint();
                                if (program.time_limit && Clock::now() >= deadline)
                                    throw Error("the query was stopped after " +
                                                std::to_string(program.time_limit->count()) +
                                                " ms; narrow it down");
                                if (next < stages.size()) return stages[next].take(batch);
                                if (!consumer(batch)) throw Enough{};
                            });
    }
    Batch start{program.variables.size()};
    start.size = 1;
    for (const Given& given : program.givens) {
        if (given.var != no_var) *start.column(given.var) = Facts::slot_of(given);
    }

    try {
        stages.front().take(start);
        for (Stage& stage : stages) {
            if (&stage == &stages.back()) facts.release_tables();
            stage.flush();
        }
    } catch (const Enough&) {  // NOLINT(bugprone-empty-catch): getting here is its purpose.
    }
    std::vector<std::uint64_t> rows;
    for (const Stage& stage : stages) rows.push_back(stage.rows());
    return rows;
}

}  // namespace bough::detail::query

#include <bough/query/query.hpp>

#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/framework/text_table.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include "literals.hpp"
#include "resolver.hpp"
#include "result.hpp"
#include "scanner.hpp"

#include <cmath>
#include <sstream>

namespace bough {

namespace query = detail::query;

namespace {

query::Program compile(const Scene& scene, std::string_view text, const Limits& limits) {
    limits.check();
    query::Program program;
    try {
        const query::syntax::Query written = query::syntax::parse(text, limits);
        query::Resolver resolver{scene, program};
        for (const query::syntax::Term& term : written.terms)
            program.terms.push_back(resolver.term(term, text));
        settle_phases(program);
        resolve_outputs(written, resolver, program);
    } catch (const query::Mistake& mistake) {
        throw Error(describe(mistake, text));
    }
    return program;
}

}  // namespace

struct Query::State {
    Node root;
    std::string text;
    Limits limits;
    query::Program program{};
    std::shared_ptr<const query::Plan> plan{};  ///< Shared, since a run inside a run may replace it.
    int runs = 0;                               ///< That are under way.

    const Scene& scene() const {
        if (!root) throw Error("cannot use this Query: its scene has been destroyed");
        return root.scene();
    }

    /// Looks the names up again if a file has widened one of their types.
    void follow_types() {
        const auto is_replaced = [&](const std::shared_ptr<const reflection::TypeInfo>& type) {
            const reflection::TypeInfo* now = root.scene().registry().find_type(type->name);
            return now != nullptr && now->is_from_file && now->key != type->key;
        };
        if (runs > 0 || !root || std::ranges::none_of(program.file_types, is_replaced)) return;
        query::Program fresh = compile(scene(), text, limits);
        for (query::Given& given : fresh.givens) {
            const auto old = std::ranges::find(program.givens, given.parameter, &query::Given::parameter);
            if (!given.parameter.empty() && old != program.givens.end() && !query::is_null(old->value))
                given.value = query::as_comparable(scene(), old->value, given.type);
        }
        fresh.time_limit = program.time_limit;
        fresh.checkpoint = std::move(program.checkpoint);
        program = std::move(fresh);
        plan.reset();
    }

    void bind(std::string_view name, const std::function<Value(ValueType)>& value_for) {
        if (name.starts_with(':')) name.remove_prefix(1);
        const std::string start = "cannot bind :" + printable(name) + ": ";
        Suggestion suggestion{name};
        bool found = false;
        for (query::Given& given : program.givens) {
            if (given.parameter.empty()) continue;
            suggestion.consider(given.parameter);
            if (given.parameter != name) continue;
            found = true;
            try {
                given.value = value_for(given.type);
            } catch (const Error& error) {
                throw Error(start + error.what());
            }
        }
        if (!found) throw Error(start + "the query has no such parameter" + suggestion.hint());
    }

    /// Without a reader, the matches are only counted. Returns the rows of each step.
    std::vector<std::uint64_t> run(const Table::RowReader& reader) {
        follow_types();
        ++runs;
        const std::unique_ptr<int, void (*)(int*)> ending{&runs, [](int* count) { --*count; }};
        for (const query::Given& given : program.givens) {
            if (query::is_null(given.value))
                throw Error("cannot run the query: the parameter :" + printable(given.parameter) +
                            " has no value");
        }
        std::vector<std::uint64_t> rows;
        scene().freeze([&] {
            query::Facts facts{scene(), program};
            std::vector<query::Statistics> statistics = gather_statistics(program, facts);
            if (!plan || !plan->suits(statistics))
                plan = std::make_shared<const query::Plan>(make_plan(program, std::move(statistics)));

            const std::shared_ptr<const query::Plan> held = plan;
            query::ResultBuilder result{program, facts, reader};
            rows = execute(program, *held, facts,
                           [&](const query::Batch& batch) { return !reader || result.take(batch); });
            if (reader) result.finish();
        });
        return rows;
    }
};

Query::Query(const Scene& scene, std::string_view text, const Limits& limits)
    : state_{std::make_unique<State>(
          State{scene.root(), std::string{text}, limits, compile(scene, text, limits)})} {}

Query::Query(Query&& other) noexcept = default;
Query& Query::operator=(Query&& other) noexcept = default;
Query::~Query() = default;

Query& Query::bind(std::string_view name, Value value) {
    state_->bind(name, [&](ValueType type) { return query::as_comparable(state_->scene(), value, type); });
    return *this;
}

Query& Query::bind_text(std::string_view name, const std::string& text) {
    state_->bind(name, [&](ValueType type) { return query::read_literal(state_->scene(), text, type); });
    return *this;
}

Query& Query::set_time_limit(std::chrono::milliseconds limit) {
    state_->program.time_limit = limit;
    return *this;
}

Query& Query::set_checkpoint(std::function<void()> checkpoint) {
    state_->program.checkpoint = std::move(checkpoint);
    return *this;
}

const std::vector<TableColumn>& Query::columns() const {
    state_->follow_types();
    return state_->program.columns;
}

void Query::each(const std::function<void(const Match&)>& use) const {
    state_->run([&use, known = std::span{columns()}](std::span<const Value> row) { use({known, row}); });
}

void Query::each_visited(Node from, const std::function<void(const Match&)>& use) const {
    if (&from.scene() != &state_->scene()) throw Error("cannot run the query from a node of another scene");
    const columnar::SceneView scene{from};
    columnar::with_visited_rows(from, [&](const columnar::RowSet& visited) {
        each([&](const Match& match) {
            const Node* first = match.values().empty() ? nullptr : std::get_if<Node>(match.values().data());
            if (first == nullptr || visited.contains(scene.row(columnar::slot_of(*first)))) use(match);
        });
    });
}

std::size_t Query::count() const {
    const query::Program& program = state_->program;
    if (!program.grouped && !program.may_repeat && !program.limit) return state_->run(nullptr).back();
    std::size_t rows = 0;
    state_->run([&](std::span<const Value> /*row*/) { ++rows; });
    return rows;
}

std::vector<std::vector<Value>> Query::rows() const {
    std::vector<std::vector<Value>> all;
    state_->run([&](std::span<const Value> row) { all.emplace_back(row.begin(), row.end()); });
    return all;
}

Table Query::table() const {
    return {columns(), [state = state_.get()](const Table::RowReader& reader) { state->run(reader); }};
}

std::string Query::explain() const {
    state_->plan.reset();
    std::size_t results = 0;
    const std::vector<std::uint64_t> found = state_->run([&](std::span<const Value> /*row*/) { ++results; });

    const query::Program& program = state_->program;
    std::vector<std::vector<std::string>> lines{{"STEP", "TERM", "FINDS", "ESTIMATED ROWS", "ACTUAL ROWS"}};
    for (const query::PlanStep& step : state_->plan->steps) {
        const query::Term& term = program.terms[step.term];
        std::vector<std::string> fresh;
        for (const detail::Row var : detail::Bits{term.vars & ~step.bound})
            fresh.push_back('$' + program.variables[var].text);
        lines.push_back({std::to_string(lines.size()), term.text,
                         fresh.empty() ? "(a test)" : join(fresh, ", "),
                         std::to_string(std::llround(std::min(step.estimate, 1e18))),
                         std::to_string(found[lines.size() - 1])});
    }
    lines.push_back({"", "the result", "", "", std::to_string(results)});
    std::ostringstream text;
    print_aligned(lines, text);
    return text.str();
}

}  // namespace bough

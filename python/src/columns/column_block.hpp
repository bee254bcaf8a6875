#pragma once

#include <bough/scenegraph/scene_freeze.hpp>
#include <bough/scenegraph/script_system.hpp>

#include "field_array.hpp"

#include <deque>
#include <list>

namespace bough::python {

using Filter = ScriptClass::Term::Filter;

struct JoinTerm {
    const ComponentType* type;
    Filter filter;

    bool operator==(const JoinTerm&) const = default;
};

/// One `with scene.columns(...)`: it freezes the scene, and has the rows that match in pre-order. Without
/// terms it only freezes.
class ColumnBlock {
public:
    ColumnBlock(Node from, std::vector<JoinTerm> terms);

    bool is_for(Node from, const std::vector<JoinTerm>& terms) const {
        return from == from_ && terms == terms_;
    }
    std::size_t size() const { return rows_.size(); }
    std::vector<Node> nodes() const;

    const FieldArray& array(std::size_t term, std::string_view field);

    /// For before anything else is done with the scene.
    void share();
    void reconcile() noexcept;
    void reconcile(Node node);

    /// Whether it could be opened again as it is: nothing else has been done, and no array has been kept.
    bool is_reusable() const;

    // Between these two, the arrays may be ahead of the scene, and nothing else may use that.
    void suspend();
    void resume();

    /// Writes back what has changed, and leaves the scene no memory that an array still shows.
    void detach_arrays();
    /// After `detach_arrays`.
    void thaw();

private:
    void find_rows(const Scene& scene);
    const Selection& selection_of(std::size_t term);
    std::size_t stride_for_view(std::size_t term, const FieldLayout& field);

    Node from_;
    Node root_;
    std::vector<JoinTerm> terms_;
    bool is_outermost_;
    bool is_shared_ = false;
    bool is_repeated_ = false;
    std::unique_ptr<SceneFreeze> freeze_;
    std::vector<columnar::Row> rows_;
    std::vector<std::uint32_t> index_of_row_;  ///< Made when it is first needed.
    std::deque<std::optional<Selection>> selections_;
    std::list<FieldArray> arrays_;
};

}  // namespace bough::python

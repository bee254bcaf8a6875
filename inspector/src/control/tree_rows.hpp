#pragma once

#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough::detail::inspector {

/// The scene's tree as a list, of which the browser asks for the part in sight.
class TreeRows {
public:
    struct Row {
        columnar::Slot slot;
        std::uint32_t depth;
    };

    struct Filter {
        std::string search;  ///< If given, the rows are the nodes that match, and their ancestors.
        std::vector<std::string>
            folded;  ///< Otherwise, they are all but the descendants of the nodes of these IDs.

        bool operator==(const Filter&) const = default;
    };

    explicit TreeRows(const Scene& scene);

    /// In pre-order. They are listed again only if the tree or the filter has changed.
    const std::vector<Row>& rows(const Filter& filter);

private:
    void list_unfolded();
    void keep_matches();

    Node root_;
    ChangeReader shape_;
    ChangeReader contents_;  ///< What only a search depends on.
    Filter filter_;
    std::vector<Row> rows_;
    bool is_listed_ = false;
};

}  // namespace bough::detail::inspector

#pragma once

#include <bough/scenegraph/detail/component_handle.hpp>

#include <string>
#include <vector>

namespace bough::detail {

/// Lists nodes' components, whatever their types, for those who write a scene out. Unlike a traversal
/// it calls no `accept` and sees what is new.
class Inventory {
public:
    struct Type {
        SceneColumn* column;
        std::string name;  ///< As registered.
    };

    struct Item {
        const Type& type;
        const Shape& shape;
        void* value;  ///< For reading. Good until the next edit or traversal.
        ComponentHandle handle;
    };

    /// Knows the types in use in that node's scene now.
    explicit Inventory(Node any_node);

    /// By type name.
    std::vector<Item> of(Node node) const;

private:
    std::vector<Type> types_;
};

}  // namespace bough::detail

#pragma once

#include <bough/scenegraph/detail/storage/component_handle.hpp>

#include "value_image.hpp"

namespace bough::detail {

/// A copy of a component, which remembers where its handles led when it was made.
class KeptValue {
public:
    using Translate = std::function<Node(Node)>;

    struct Target {
        Node node;            ///< As the handle has it.
        ComponentHandle ref;  ///< Empty for a Node.
        Node key;             ///< What the node is kept under.
    };

    KeptValue(const TypeInfo& type, void* component, const Translate& key_of);
    KeptValue(KeptValue&& other) noexcept;
    KeptValue& operator=(KeptValue&& other) noexcept;
    ~KeptValue();

    void* data() const { return data_; }
    std::span<const Target> targets() const;
    std::size_t bytes() const;

    /// Of the node that one of its handles led to, if any.
    Node key_for(const Shape& shape, const void* handle) const;

    /// Of the whole or of a field, with each handle as the key of the node that it led to.
    ValueImage image_of(const Shape& shape, void* part) const;

    /// Whether the component has this value, and its handles lead to the same nodes.
    bool matches(void* component, const Translate& key_of) const;

    /// Gives the node a copy, whose handles lead to the nodes that now stand for their keys.
    void put_into(Node node, const Translate& node_for) const;

private:
    /// What few components have.
    struct Extras {
        std::vector<Target> targets;  ///< Sorted by node.
        std::size_t owned_bytes;
    };

    KeptValue(const TypeInfo& type, void* component);

    const TypeInfo* type_;
    void* data_ = nullptr;
    std::unique_ptr<Extras> extras_;
};

}  // namespace bough::detail

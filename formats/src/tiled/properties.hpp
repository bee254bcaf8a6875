#pragma once

#include <bough/formats/load.hpp>

#include "element.hpp"

namespace bough::detail::tiled {

/// Collects a map's custom properties, and makes components of them as if each were a column of a table.
class Properties {
public:
    explicit Properties(const Limits& limits) : limits_{limits} {}

    /// A later one replaces an earlier one of that name.
    void add(Node node, const Element& owner);

    /// For an object whose class is the name of a component type.
    void add_flag(Node node, const Element& owner, const std::string& name);

    /// `objects` are by their Tiled IDs.
    void apply(const std::string& file_name, Node under, const LoadOptions& options,
               const std::map<std::string, Node>& objects) const;

private:
    struct PropertyColumn {
        std::string type;
        std::map<std::size_t, std::string> cells;
    };

    void add_list(Node node, const Element& owner, const Element& list, const std::string& prefix);
    void set(Node node, const Element& owner, const std::string& name, const std::string& type,
             std::string value);

    const Limits& limits_;
    std::vector<Node> nodes_;
    std::vector<std::function<std::string()>> places_;
    std::map<std::string, PropertyColumn> columns_;
};

}  // namespace bough::detail::tiled

#pragma once

#include <bough/formats/load.hpp>
#include <bough/framework/registry.hpp>

#include "growing_type.hpp"

#include <deque>
#include <map>

namespace bough::detail {

/// Where the editors' habits differ.
struct PropertyRules {
    /// As `wall` means Wall, and `Collider`, if it is true, adds one.
    bool is_eager_for_built_ins = false;
    bool short_lists_are_vectors = false;
    CellReader::Resolve resolve;  ///< For a number or a text that is given for a field of type Node.
};

/// Gives each custom property of a file one home: a field of a type that the program has, else of a run-time
/// type of its name, else its node's CustomProperties.
class PropertyImport {
public:
    PropertyImport(std::string file_name, Node under, const LoadOptions& options, PropertyRules rules);

    /// If `class_name` names a component type, the node gets one, and the properties that are called as its
    /// fields fill those too.
    void add(Node node, std::vector<CustomProperty> properties, std::string class_name = "");

    /// The first step, once all are added. It changes only their nodes.
    void fill_known_types();
    /// The last step of a load: it cannot be undone, since it may widen the types of earlier files.
    void fill_new_types();

private:
    struct Owner {
        Node node;
        std::vector<CustomProperty> properties;
        std::string class_name;
    };
    struct Waiting {
        Node node;
        FlatProperty flat;
        std::string path{};
    };

    void fill_class(const Owner& owner);
    void place(Node node, const FlatProperty& flat, const std::vector<FlatProperty>& siblings);
    const TypeInfo* known_type(const std::string& name);
    /// Throws an Error if it does not fit.
    void fill(Node node, const TypeInfo& type, const FlatProperty& flat, bool is_exact);
    void link(Node node, const RelationType& relation, const FlatProperty& flat);
    /// Leaves in `waiting` those that have got a field.
    void give_fields(GrowingType& growing, std::vector<Waiting>& waiting);
    std::shared_ptr<const TypeInfo> plan(GrowingType& growing, std::vector<Waiting>& waiting);
    std::string field_type_for(const CustomProperty& property) const;
    /// `cause` is empty for what is no surprise.
    void keep_aside(Node node, const FlatProperty& flat, const std::string& cause);
    void warn_once(const std::string& property, const std::string& message);

    std::string file_name_;
    Node under_;
    const LoadOptions& options_;
    PropertyRules rules_;
    Registry types_;  ///< The scene's, with the built-in ones.
    PropertyWriter writer_;
    std::deque<Owner> owners_;

    std::map<std::string, const TypeInfo*> known_types_;
    std::map<std::string, std::vector<Waiting>> waiting_;  ///< By the name of their type.
    std::set<std::string> warned_of_;
    std::size_t fields_ = 0;
    double bytes_ = 0;
};

/// Whether a property of that name, in other letter case, may stand for the type.
bool answers_to_any_case(const TypeInfo& type, bool built_in_too);

}  // namespace bough::detail

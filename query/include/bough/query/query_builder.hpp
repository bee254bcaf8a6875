#pragma once

#include <bough/query/query.hpp>
#include <bough/scenegraph/relations.hpp>

namespace bough {

/// `const Variable ship{"ship"};` is `$ship`. Without a name it is `_`.
struct Variable {
    std::string name{};
};

/// Writes a query from C++ types, so that the compiler checks their names and those of their fields.
class QueryBuilder {
public:
    /// A variable, or one particular node.
    using Argument = std::variant<Variable, Node>;

    explicit QueryBuilder(const Scene& scene) : root_{scene.root()} {}

    template <class T>
    QueryBuilder& has(const Argument& node) {
        return call("", name_of<T>(), "", {node});
    }
    template <class T>
    QueryBuilder& lacks(const Argument& node) {
        return call("!", name_of<T>(), "", {node});
    }

    template <class R>
    QueryBuilder& related(const Argument& source, const Argument& target) {
        return call("", define_relation<R>(registry()), "", {source, target});
    }
    template <class R>
    QueryBuilder& unrelated(const Argument& source, const Argument& target) {
        return call("!", define_relation<R>(registry()), "", {source, target});
    }
    template <class R>
    QueryBuilder& maybe_related(const Argument& source, const Argument& target) {
        return call("?", define_relation<R>(registry()), "", {source, target});
    }
    /// In one hop or more.
    template <class R>
    QueryBuilder& reaches(const Argument& source, const Argument& target) {
        return call("", define_relation<R>(registry()), "+", {source, target});
    }

    /// `where(ship, &Fuel::litres, "<", 10)`. The field must be described.
    template <class T, class Field>
    QueryBuilder& where(const Variable& node, Field T::* field, std::string_view comparison, Value value) {
        std::string name;
        boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_any_access>>(
            [&]<class Member>(Member) {
                if constexpr (std::is_same_v<decltype(Member::pointer), Field T::* const>) {
                    if (Member::pointer == field) name = Member::name;
                }
            });
        return compare(node, name_of<T>(), name, comparison, std::move(value));
    }

    /// Any other terms, as text: `ChildOf($pod, $ship), $a != $b`.
    QueryBuilder& also(std::string_view terms);

    /// `clauses` is what follows the terms, such as `order by $ship limit 5`.
    Query build(std::string_view clauses = "") const;

private:
    Registry& registry() const { return root_.scene().registry(); }

    template <class T>
    std::string name_of() const {
        return name_of(reflection::type_of<std::remove_const_t<T>>());
    }
    std::string name_of(const reflection::TypeInfo& type) const;

    QueryBuilder& call(const char* prefix, const std::string& name, const char* suffix,
                       const std::vector<Argument>& arguments);
    QueryBuilder& compare(const Variable& node, const std::string& type, const std::string& field,
                          std::string_view comparison, Value value);
    std::string parameter_for(Value value);

    Node root_;
    std::vector<std::string> terms_;
    std::vector<Value> parameters_;
};

}  // namespace bough

#include <bough/query/query_builder.hpp>

#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>

#include "scanner.hpp"

namespace bough {
namespace {

using detail::query::spelling_of;

std::string parameter_name(std::size_t index) { return "built" + std::to_string(index); }

std::string variable_text(const Variable& variable) {
    return variable.name.empty() ? "_" : '$' + spelling_of(variable.name);
}

}  // namespace

QueryBuilder& QueryBuilder::also(std::string_view terms) {
    terms_.push_back(std::string{terms} + (terms.find("//") != terms.npos ? "\n" : ""));
    return *this;
}

Query QueryBuilder::build(std::string_view clauses) const {
    Query query{root_.scene(), join(terms_, ", ") + ' ' + std::string{clauses}};
    for (std::size_t i = 0; i < parameters_.size(); ++i) query.bind(parameter_name(i), parameters_[i]);
    return query;
}

std::string QueryBuilder::name_of(const reflection::TypeInfo& type) const {
    registry().add_if_absent(type);
    return registry().name_of(type);
}

QueryBuilder& QueryBuilder::call(const char* prefix, const std::string& name, const char* suffix,
                                 const std::vector<Argument>& arguments) {
    std::vector<std::string> texts;
    for (const Argument& argument : arguments) {
        const auto* variable = std::get_if<Variable>(&argument);
        texts.push_back(variable != nullptr ? variable_text(*variable)
                                            : parameter_for(std::get<Node>(argument)));
    }
    terms_.push_back(prefix + spelling_of(name) + suffix + '(' + join(texts, ", ") + ')');
    return *this;
}

QueryBuilder& QueryBuilder::compare(const Variable& node, const std::string& type, const std::string& field,
                                    std::string_view comparison, Value value) {
    if (field.empty())
        throw Error("cannot compare that field of " + type + ": BOOST_DESCRIBE_STRUCT does not list it");
    terms_.push_back(variable_text(node) + '.' + spelling_of(type) + '.' + spelling_of(field) + ' ' +
                     std::string{comparison} + ' ' + parameter_for(std::move(value)));
    return *this;
}

std::string QueryBuilder::parameter_for(Value value) {
    parameters_.push_back(std::move(value));
    return ':' + parameter_name(parameters_.size() - 1);
}

}  // namespace bough

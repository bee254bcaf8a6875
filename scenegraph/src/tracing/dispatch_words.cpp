#include "dispatch_words.hpp"

#include <bough/framework/text.hpp>

#include <span>

namespace bough::detail {
namespace {

std::string parameter_list(std::span<const Handler> parameters) {
    std::vector<std::string> words;
    for (const Handler& parameter : parameters) {
        if (!is_passed(parameter.role)) continue;
        words.push_back((parameter.writes || parameter.script_name != nullptr ? "" : "const ") +
                        handled_type(parameter) + (parameter.role == Role::optional ? '*' : '&'));
    }
    if (parameters.back().takes_visit) words.emplace_back("Visit&");
    return '(' + join(words, ", ") + ')';
}

const char* function_name(const Handler& handler, const char* in_cpp) {
    return handler.script_name != nullptr ? handler.script_name : in_cpp;
}

}  // namespace

Dispatch dispatch_of(const TypeInfo& type, const Route& route) {
    if (route.handler == nullptr) return Dispatch::skipped;
    return route.handler->type != nullptr && route.handler->type->key == type.key ? Dispatch::handled
                                                                                  : Dispatch::falls_back;
}

std::string handled_type(const Handler& handler) {
    return handler.type != nullptr ? handler.type->name : "AnyComponent";
}

std::string accept_signature(const TypeInfo& type) {
    return (type.accept_kind == Accept::plain && !type.is_scripted ? "Column<" + type.name + '>'
                                                                   : type.name) +
           "::accept";
}

std::string apply_signature(const SystemClass& system, const Handler& handler) {
    return system.name + "::" + function_name(handler, "apply") + parameter_list({&handler, 1});
}

std::string process_signature(const SystemClass& system) {
    return system.name + "::" + function_name(system.terms.front(), "process_entity") +
           parameter_list(system.terms);
}

std::string reason_for(const SystemClass& system, const TypeInfo& type, const Route& route) {
    if (dispatch_of(type, route) == Dispatch::handled) return "";
    if (system.is_entity_system()) return system.name + " is an EntitySystem, which takes whole nodes";
    const std::string lack = system.name + " has no handler for " + type.name;
    if (route.handler == nullptr) return lack + " or any base of it";
    if (route.handler->type == nullptr) return lack + " or any base of it, and AnyComponent catches the rest";
    return lack + ", and " + route.handler->type->name + " is the nearest base that has one";
}

}  // namespace bough::detail

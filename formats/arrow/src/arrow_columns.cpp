#include "arrow_columns.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/reflection/value_text.hpp>

#include "outcome.hpp"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/scalar.h>
#include <arrow/util/key_value_metadata.h>
#include <boost/uuid/uuid_io.hpp>

#include <algorithm>
#include <map>

namespace bough::detail {

namespace {

using Type = arrow::Type;

bool is_arrow_text(const arrow::DataType& type) {
    return arrow::is_string(type.id()) || type.id() == Type::STRING_VIEW;
}

bool is_uuid(const arrow::DataType& type) {
    return type.id() == Type::FIXED_SIZE_BINARY && type.byte_width() == boost::uuids::uuid::static_size();
}

std::string uuid_text(std::string_view bytes) {
    boost::uuids::uuid uuid{};
    std::ranges::copy(bytes, uuid.begin());
    return to_string(uuid);
}

/// The field type that holds its values; `string` for dates, decimals and the like; empty if none does.
std::string field_type_of(const arrow::DataType& type) {
    switch (type.id()) {
        case Type::BOOL: return "bool";
        case Type::FLOAT: return "f32";
        case Type::DOUBLE: return "f64";
        case Type::INT64:
        case Type::UINT32:
        case Type::UINT64: return "i64";
        case Type::DURATION: return "";
        case Type::DICTIONARY:
            return field_type_of(*static_cast<const arrow::DictionaryType&>(type).value_type());
        case Type::LIST:
        case Type::LARGE_LIST: return is_arrow_text(*type.field(0)->type()) ? "relation" : "";
        default: break;
    }
    if (arrow::is_integer(type.id())) return "i32";
    const bool has_text = is_arrow_text(type) || is_uuid(type) || arrow::is_temporal(type.id()) ||
                          arrow::is_decimal(type.id()) || type.id() == Type::NA;
    return has_text ? "string" : "";
}

std::optional<std::string> text_of_scalar(const arrow::Scalar& scalar) {
    if (!scalar.is_valid) return std::nullopt;
    switch (scalar.type->id()) {
        case Type::FLOAT: return number_text(static_cast<const arrow::FloatScalar&>(scalar).value);
        case Type::DOUBLE: return number_text(static_cast<const arrow::DoubleScalar&>(scalar).value);
        case Type::FIXED_SIZE_BINARY:
            return uuid_text(static_cast<const arrow::BaseBinaryScalar&>(scalar).view());
        case Type::DICTIONARY:
            return text_of_scalar(
                *require_ok(static_cast<const arrow::DictionaryScalar&>(scalar).GetEncodedValue()));

        case Type::LIST:
        case Type::LARGE_LIST: break;
        default:
            return is_arrow_text(*scalar.type)
                       ? std::string{static_cast<const arrow::BaseBinaryScalar&>(scalar).view()}
                       : scalar.ToString();
    }
    const arrow::Array& items = *static_cast<const arrow::BaseListScalar&>(scalar).value;
    std::vector<std::string> texts;
    for (std::int64_t i = 0; i < items.length(); ++i) {
        if (const auto text = text_of_scalar(*require_ok(items.GetScalar(i)))) texts.push_back(*text);
    }
    return list_cell(texts);
}

std::optional<std::string> text_at_row(const arrow::Array& array, std::int64_t row) {
    if (array.IsNull(row)) return std::nullopt;
    if (array.type_id() == Type::STRUCT) return "true";
    return text_of_scalar(*require_ok(array.GetScalar(row)));
}

/// Such as `pandas.period`, whose numbers mean nothing by themselves. Empty for a plain type.
std::string extension_name_of(const arrow::Field& field) {
    if (field.type()->id() == Type::EXTENSION)
        return static_cast<const arrow::ExtensionType&>(*field.type()).extension_name();
    return field.metadata() ? field.metadata()->Get("ARROW:extension:name").ValueOr("") : "";
}

bool exceeds_i64(const arrow::Array& array) {
    if (array.type_id() == Type::DICTIONARY)
        return exceeds_i64(*static_cast<const arrow::DictionaryArray&>(array).dictionary());
    if (array.type_id() != Type::UINT64) return false;
    const auto& numbers = static_cast<const arrow::UInt64Array&>(array);
    for (std::int64_t row = 0; row < numbers.length(); ++row) {
        if (numbers.IsValid(row) && numbers.Value(row) > INT64_MAX) return true;
    }
    return false;
}

double text_bytes_at(const arrow::Array& array, std::int64_t row) {
    if (array.IsNull(row)) return 0;
    const auto of_list = [&](const auto& lists) { return text_bytes_of(*lists.value_slice(row)); };
    const auto of_text = [&](const auto& texts) { return static_cast<double>(texts.GetView(row).size()); };
    switch (array.type_id()) {
        case Type::STRING: return of_text(static_cast<const arrow::StringArray&>(array));
        case Type::LARGE_STRING: return of_text(static_cast<const arrow::LargeStringArray&>(array));
        case Type::STRING_VIEW: return of_text(static_cast<const arrow::StringViewArray&>(array));
        case Type::LIST: return of_list(static_cast<const arrow::ListArray&>(array));
        case Type::LARGE_LIST: return of_list(static_cast<const arrow::LargeListArray&>(array));
        default: return 0;
    }
}

}  // namespace

double text_bytes_of(const arrow::Array& array) {
    double bytes = 0;
    if (array.type_id() == Type::EXTENSION)
        return text_bytes_of(*static_cast<const arrow::ExtensionArray&>(array).storage());
    if (array.type_id() == Type::STRUCT) {
        for (const auto& part : static_cast<const arrow::StructArray&>(array).fields())
            bytes += text_bytes_of(*part);
    } else if (array.type_id() == Type::DICTIONARY) {
        const auto& coded = static_cast<const arrow::DictionaryArray&>(array);
        std::map<std::int64_t, double> uses;
        for (std::int64_t row = 0; row < coded.length(); ++row) {
            if (coded.IsValid(row)) ++uses[coded.GetValueIndex(row)];
        }
        for (const auto& [entry, count] : uses)
            bytes += count * text_bytes_of(*coded.dictionary()->Slice(entry, 1));
    } else if (const std::string type = field_type_of(*array.type());
               type == "string" || type == "relation") {
        for (std::int64_t row = 0; row < array.length(); ++row) bytes += text_bytes_at(array, row);
    }
    return bytes;
}

void add_arrow_columns(const std::string& name, const arrow::Field& field,
                       std::shared_ptr<arrow::Array> array, ImportedTable& table,
                       const LoadOptions& options) {
    if (array->type_id() == Type::EXTENSION)
        array = static_cast<const arrow::ExtensionArray&>(*array).storage();
    const bool is_struct = array->type_id() == Type::STRUCT;
    const std::string type = is_struct             ? "flag"
                             : exceeds_i64(*array) ? "string"
                                                   : field_type_of(*array->type());
    const std::string extension = extension_name_of(field);
    if (type.empty() || !(extension.empty() || is_arrow_text(*array->type()) || is_uuid(*array->type()))) {
        return warn(options, table.file_name + ": the column " + in_quotes(name) +
                                 " is left out: no field can hold a " +
                                 printable(extension.empty() ? array->type()->ToString() : extension));
    }
    table.columns.push_back({name, type, [array](std::size_t row) {
                                 return text_at_row(*array, static_cast<std::int64_t>(row));
                             }});
    if (!is_struct) return;

    const arrow::ArrayVector parts = require_ok(static_cast<const arrow::StructArray&>(*array).Flatten());
    for (int i = 0; i < std::ssize(parts); ++i) {
        const arrow::Field& part = *array->type()->field(i);
        add_arrow_columns(name + '.' + part.name(), part, parts[i], table, options);
    }
}

}  // namespace bough::detail

#include "document.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include <boost/json/basic_parser_impl.hpp>

#include <algorithm>
#include <vector>

namespace bough::detail::json {

/// The handler of Boost.JSON's streaming parser.
class Document::Builder {
public:
    static constexpr std::size_t max_object_size = max_bytes;
    static constexpr std::size_t max_array_size = max_bytes;
    static constexpr std::size_t max_key_size = max_bytes;
    static constexpr std::size_t max_string_size = max_bytes;

    using Text = boost::json::string_view;
    using Failure = boost::system::error_code;

    explicit Builder(Document& document) : document_{document} {}

    static bool on_document_begin(Failure&) { return true; }
    static bool on_document_end(Failure&) { return true; }
    static bool on_comment_part(Text, Failure&) { return true; }
    static bool on_comment(Text, Failure&) { return true; }
    bool on_array_begin(Failure&) { return open(Kind::array); }
    bool on_array_end(std::size_t size, Failure&) { return close(size); }
    bool on_object_begin(Failure&) { return open(Kind::object); }
    bool on_object_end(std::size_t size, Failure&) { return close(size); }
    bool on_key_part(Text text, std::size_t, Failure&) { return add_part(text); }
    bool on_key(Text text, std::size_t, Failure&) { return add_text(Kind::string, text); }
    bool on_string_part(Text text, std::size_t, Failure&) { return add_part(text); }
    bool on_string(Text text, std::size_t, Failure&) { return add_text(Kind::string, text); }
    bool on_number_part(Text text, Failure&) { return add_part(text); }
    bool on_int64(std::int64_t, Text text, Failure&) { return add_text(Kind::number, text); }
    bool on_uint64(std::uint64_t, Text text, Failure&) { return add_text(Kind::number, text); }
    bool on_double(double, Text text, Failure&) {
        return add_text(Kind::number, text);
    }  // Its value is inexact.
    bool on_bool(bool value, Failure&) { return add({.length = value ? 1U : 0U, .kind = Kind::boolean}); }
    bool on_null(Failure&) { return add({}); }

private:
    bool add(Token token) {
        document_.tokens_.push_back(token);
        return true;
    }

    bool open(Kind kind) {
        open_.push_back(document_.tokens_.size());
        return add({.kind = kind});
    }

    bool close(std::size_t size) {
        Token& token = document_.tokens_[open_.back()];
        open_.pop_back();
        token.offset = static_cast<std::uint32_t>(document_.tokens_.size());
        token.length = static_cast<std::uint32_t>(size);
        return true;
    }

    bool add_part(Text text) {
        document_.unescaped_ += text;
        part_length_ += text.size();
        return true;
    }

    bool add_text(Kind kind, Text text) {
        const std::string& source = document_.source_;
        if (part_length_ == 0 && std::less_equal{}(source.data(), text.data()) &&
            std::less{}(text.data(), source.data() + source.size())) {
            return add({static_cast<std::uint32_t>(text.data() - source.data()),
                        static_cast<std::uint32_t>(text.size()), kind});
        }
        add_part(text);
        const auto length = static_cast<std::uint32_t>(std::exchange(part_length_, 0));
        return add({static_cast<std::uint32_t>(document_.unescaped_.size()) - length, length, kind, true});
    }

    Document& document_;
    std::vector<std::size_t> open_;
    std::size_t part_length_ = 0;
};

namespace {

std::string explain(boost::system::error_code failure, std::string_view source, std::size_t offset,
                    const Limits& limits) {
    using boost::json::error;
    if (failure == error::incomplete) return "the JSON ends too soon; is a bracket or a quote left open?";
    if (failure == error::too_deep) {
        return "the JSON is nested " + limits.exceeded(&Limits::json_depth, "levels deep") +
               R"(; for a deep tree, give each node a "parent" in place of nesting "children")";
    }
    const std::string_view rest =
        source.substr(offset, std::min<std::size_t>(source.find_first_of("\r\n", offset) - offset, 20));
    const std::string at = rest.empty() ? "at the end of the line" : "at " + in_quotes(rest);
    if (rest.starts_with("/*")) return "a comment is never closed, " + at;
    if (failure == error::extra_data) return "there is more text after the JSON has ended, " + at;
    if (offset < source.size() && find_invalid_utf8(source.substr(offset, 4)) == 0) {
        return "the text is not valid UTF-8 " + at + "; save the file as UTF-8";
    }
    return "invalid JSON (" + failure.message() + ") " + at;
}

/// Just after the closing quote, or past the text if there is none.
std::size_t end_of_string(std::string_view source, std::size_t opening) {
    std::size_t offset = opening + 1;
    while (offset < source.size() && source[offset] != '"') offset += source[offset] == '\\' ? 2 : 1;
    return offset + 1;
}

/// Where the token that starts at `offset` of valid JSON ends.
std::size_t end_of_token(std::string_view source, std::size_t offset) {
    if (source[offset] == '[' || source[offset] == '{') return offset + 1;
    return source[offset] == '"' ? end_of_string(source, offset) : source.find_first_of(" \t\r\n,]}", offset);
}

/// Turns comments into spaces. Boost.JSON 1.81 can skip them itself, but reads on past `**/`, and gives an
/// offset that is nowhere in the text for one that is malformed.
void blank_comments(std::string& source) {
    if (source.find("//") == source.npos && source.find("/*") == source.npos) return;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = std::string_view{source}.substr(at);
        std::size_t length = 0;
        if (rest.starts_with("//")) length = std::min(rest.find('\n'), rest.size());
        if (rest.starts_with("/*")) {
            if (rest.find("*/", 2) == rest.npos) return;
            length = rest.find("*/", 2) + 2;
        }
        if (length == 0) at = rest[0] == '"' ? end_of_string(source, at) : at + 1;
        for (; length > 0; --length, ++at) source[at] = source[at] == '\n' ? '\n' : ' ';
    }
}

}  // namespace

Document::Document(std::string utf8, std::string file_name, const Limits& limits)
    : source_{std::move(utf8)}, file_name_{std::move(file_name)} {
    if (source_.size() > max_bytes)
        throw Error(file_name_ + ": the file is too large; JSON must be under 4 GiB");
    if (source_.find_first_not_of(" \t\r\n") == std::string::npos)
        throw Error(file_name_ + ": the file is empty");

    // A carriage return alone ends a line, and so a comment, in some editors.
    for (std::size_t at = source_.find('\r'); at != std::string::npos; at = source_.find('\r', at + 1)) {
        if (source_[at + 1] != '\n') source_[at] = '\n';
    }

    blank_comments(source_);

    boost::json::parse_options options;
    options.max_depth = limits.json_depth;
    options.allow_trailing_commas = true;
    boost::json::basic_parser<Builder> parser{options, *this};
    boost::system::error_code failure;
    const std::size_t read = parser.write_some(false, source_.data(), source_.size(), failure);
    if (!failure && read < source_.size()) failure = boost::json::error::extra_data;
    if (failure) throw Error(place_at(read) + ": " + explain(failure, source_, read, limits));
}

std::string Document::place_of(std::uint32_t token_index) const {
    std::size_t offset = 0;
    for (std::uint32_t index = 0;; offset = end_of_token(source_, offset)) {
        offset = source_.find_first_not_of(" \t\r\n,:]}", offset);
        if (offset == std::string::npos) return file_name_;
        if (index++ == token_index) return place_at(offset);
    }
}

std::string Document::place_at(std::size_t offset) const {
    const std::string_view before = std::string_view{source_}.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return file_name_ + ':' + std::to_string(std::ranges::count(before, '\n') + 1) + ':' +
           std::to_string(count_characters(line) + 1);
}

}  // namespace bough::detail::json

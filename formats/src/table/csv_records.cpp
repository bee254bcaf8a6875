#include "csv_records.hpp"

#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

#include "cell_text.hpp"

#include <algorithm>

namespace bough::detail {
namespace {

class CsvSplitter {
public:
    CsvSplitter(std::string_view text, char delimiter, std::size_t line)
        : text_{text}, ends_{delimiter, '\r', '\n'}, line_{line} {}

    /// Stops at a fault, which it leaves in `fault`.
    std::vector<CsvRecord> records(std::size_t most) {
        std::vector<CsvRecord> found;
        while (at_ < text_.size() && found.size() < most && fault.empty()) {
            CsvRecord record{line_, {}};
            for (bool more = true; more;) {
                record.cells.push_back(cell());
                more = at_ < text_.size() && text_[at_] == ends_[0];
                at_ = std::min(at_ + 1, text_.size());
            }
            if (text_.substr(at_ - 1).starts_with("\r\n")) ++at_;
            ++line_;
            if (record.filled() > 0 && fault.empty()) found.push_back(std::move(record));
        }
        return found;
    }

    std::string fault;

private:
    std::string_view cell() {
        const std::size_t start = at_;
        const std::size_t first = text_.find_first_not_of(' ', at_);
        if (first == text_.npos || text_[first] != '"') {
            at_ = std::min(text_.find_first_of(ends_, at_), text_.size());
            return text_.substr(start, at_ - start);
        }

        std::size_t close = text_.find('"', first + 1);
        while (close != text_.npos && text_.substr(close).starts_with("\"\""))
            close = text_.find('"', close + 2);
        at_ = close == text_.npos ? text_.size()
                                  : std::min(text_.find_first_not_of(' ', close + 1), text_.size());
        if (close == text_.npos || (at_ < text_.size() && ends_.find(text_[at_]) == ends_.npos)) {
            fault = std::to_string(line_) +
                    (close == text_.npos
                         ? ": a quote is never closed"
                         : ": a cell goes on after its closing quote; write a quote inside a cell as two");
            at_ = text_.size();
            return "";
        }
        const std::string_view quoted = text_.substr(first, close + 1 - first);
        line_ += static_cast<std::size_t>(std::ranges::count(quoted, '\n'));
        return quoted;
    }

    std::string_view text_;
    std::string ends_;
    std::size_t line_;
    std::size_t at_ = 0;
};

/// The one that gives the most of the first rows the same number of cells; then the most cells.
char likeliest_delimiter(std::string_view text) {
    constexpr std::size_t rows_sampled = 20;
    const auto evidence = [&](char delimiter) {
        const std::vector<CsvRecord> records = CsvSplitter{text, delimiter, 1}.records(rows_sampled);
        std::pair<std::ptrdiff_t, std::size_t> best{0, 0};
        for (const CsvRecord& record : records) {
            const auto alike = std::ranges::count(records, record.cells.size(),
                                                  [](const CsvRecord& other) { return other.cells.size(); });
            if (record.cells.size() > 1) best = std::max(best, {alike, record.cells.size()});
        }
        return best;
    };
    return std::ranges::max({'\t', ';', ','}, {}, evidence);
}

}  // namespace

std::size_t CsvRecord::filled() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        cells, [](std::string_view cell) { return !trimmed(cell).empty() && cell != "\"\""; }));
}

CsvText split_csv(std::string_view text, const std::string& file_name, std::size_t most_rows) {
    if (const std::size_t bad = find_invalid_utf8(text); bad != text.npos)
        throw Error(file_name + ':' + std::to_string(1 + std::ranges::count(text.substr(0, bad), '\n')) +
                    ": the text is not UTF-8; save it as \"CSV UTF-8\"");

    const bool declared = text.starts_with("sep=") && text.find_first_of("\r\n") == 5;  // As Excel allows.
    const char delimiter = declared ? text[4] : likeliest_delimiter(text);
    CsvSplitter splitter{declared ? text.substr(5) : text, delimiter, 1};
    constexpr std::size_t room_for_titles = 20;
    CsvText split{delimiter, splitter.records(std::min(most_rows, text.size()) + room_for_titles)};
    if (!splitter.fault.empty()) throw Error(file_name + ':' + splitter.fault);
    return split;
}

std::string unquoted(std::string_view cell) {
    if (!cell.starts_with('"')) return std::string{cell};
    std::string text;
    for (std::size_t i = 1; i + 1 < cell.size(); i += cell[i] == '"' ? 2 : 1) text += cell[i];
    return text;
}

}  // namespace bough::detail

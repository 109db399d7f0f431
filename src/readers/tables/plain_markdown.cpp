#include "readers/tables/plain_markdown.h"

#include "base/pattern.h"

namespace astragal::readers::tables {
namespace {

/// Front matter, `^block-id`, and the page in `[[page|label]]`.
std::string withoutAdditions(std::string_view text) {
    static const Pattern frontMatter(R"((?ms)\A\s*+---\n(?=[\w-]++:).*?^(?:---|\.\.\.) *+$)");
    static const Pattern others(
        R"((?m)(?:^| )\^[A-Za-z0-9-]++ *+$|(?<=\[\[)[^\[\]|\n]*+\|(?=[^\[\]\n]*+\]\]))");
    return others.replace(frontMatter.replace(text, ""), "");
}

/// The marks of a quotation and the indent that `line` starts with.
std::string_view marginOf(std::string_view line) {
    return line.substr(0, line.find_first_not_of("> \t"));
}

bool hasBar(std::string_view line) {
    return line.find('|') != std::string_view::npos;
}

bool isUnderline(std::string_view line) {
    const std::string_view marks = line.substr(marginOf(line).size());
    return hasBar(marks) && marks.find('-') != std::string_view::npos &&
           marks.find_first_not_of("-|: \t") == std::string_view::npos;
}

/// md4c skips an empty cell that has no space, and drops the cells past the last column. Those are kept as
/// text of the last.
std::string plainRow(std::string_view line, std::size_t columns) {
    static const Pattern bar(R"((?<!\\)\|)");
    const std::size_t first = marginOf(line).size();
    const std::size_t end = line.find_last_not_of("| \t") + 1; // 0 in an empty row.
    std::size_t cells = 1;
    return bar.replace(line, [&](const Pattern::Match& match) {
        const bool isSurplus = match.begin() > first && match.begin() < end && ++cells > columns;
        return std::string(isSurplus ? "\\|" : match.after().starts_with('|') ? "| " : "|");
    });
}

} // namespace

// md4c would take a table right below prose for more prose, and prose right below a table for a row. It also
// wants three dashes under each heading, where GitHub is content with one.
std::string plainMarkdown(std::string_view text) {
    static const Pattern dashes("-+");
    const std::string bare = withoutAdditions(text);
    std::string plain;
    std::size_t columns = 0;
    const auto lineAt = [all = std::string_view(bare)](std::size_t start) {
        return start < all.size() ? all.substr(start, all.find('\n', start) - start) : "";
    };
    for (std::size_t start = 0; start < bare.size();) {
        const std::string_view line = lineAt(start);
        start += line.size() + 1;
        const std::string_view next = lineAt(start);
        const bool startsTable = hasBar(line) && !isUnderline(line) && isUnderline(next);
        if (startsTable || (columns > 0 && !hasBar(line))) {
            plain.append(marginOf(line)).append("\n");
            columns = startsTable ? dashes.all(next).size() : 0;
        }
        plain.append(columns > 0 ? plainRow(line, columns) : std::string(line)).append("\n");
        if (startsTable) {
            plain.append(dashes.replace(next, "---")).append("\n");
            start += next.size() + 1;
        }
    }
    return plain;
}

} // namespace astragal::readers::tables

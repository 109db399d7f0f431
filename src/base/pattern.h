#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

struct pcre2_real_code_8;

namespace astragal {

/// A regular expression in PCRE2's syntax, over UTF-8. Any thread may use it.
class Pattern {
public:
    /// It points into the text that was searched, and into its pattern.
    class Match {
    public:
        explicit operator bool() const { return !offsets_.empty(); }

        bool has(const char* group) const;
        /// Empty if the group took no part.
        std::string_view operator[](const char* group) const;
        std::string_view whole() const { return text_.substr(begin(), end() - begin()); }
        std::string_view before() const { return text_.substr(0, begin()); }
        std::string_view after() const { return text_.substr(end()); }
        std::size_t begin() const { return offsets_.at(0); }
        std::size_t end() const { return offsets_.at(1); }

    private:
        friend Pattern;
        std::size_t indexOf(const char* group) const;

        const pcre2_real_code_8* code_ = nullptr;
        std::string_view text_;
        std::vector<std::size_t> offsets_;
    };

    /// Options go in the pattern, as `(?i)`. `\w`, `\d` and `\s` know all of Unicode.
    explicit Pattern(const std::string& source);

    Match search(std::string_view text, std::size_t from = 0) const;
    /// Matches only the whole of `text`.
    Match match(std::string_view text) const;
    std::vector<Match> all(std::string_view text) const;
    std::string replace(std::string_view text, const std::function<std::string(const Match&)>& with) const;
    std::string replace(std::string_view text, std::string_view with) const;
    /// As `replace`, but `$1` in `with` stands for the first group.
    std::string substitute(std::string_view text, std::string_view with) const;
    std::vector<std::string_view> split(std::string_view text) const;

private:
    Match run(std::string_view text, std::size_t from, unsigned options) const;

    std::shared_ptr<pcre2_real_code_8> code_;
};

} // namespace astragal

#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <cassert>

namespace astragal {
namespace {

PCRE2_SPTR unitsOf(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.data() != nullptr ? text.data() : "");
}

} // namespace

std::size_t Pattern::Match::indexOf(const char* group) const {
    const int number = pcre2_substring_number_from_name(code_, unitsOf(group));
    assert(number > 0);
    return 2 * static_cast<std::size_t>(number);
}

bool Pattern::Match::has(const char* group) const {
    return *this && offsets_.at(indexOf(group)) != PCRE2_UNSET;
}

std::string_view Pattern::Match::operator[](const char* group) const {
    if (!has(group)) {
        return {};
    }
    const std::size_t index = indexOf(group);
    return text_.substr(offsets_[index], offsets_[index + 1] - offsets_[index]);
}

Pattern::Pattern(const std::string& source) {
    int error = 0;
    PCRE2_SIZE place = 0;
    code_.reset(pcre2_compile(unitsOf(source), source.size(), PCRE2_UTF | PCRE2_UCP, &error, &place, nullptr),
                pcre2_code_free);
    assert(code_ != nullptr);
}

Pattern::Match Pattern::run(std::string_view text, std::size_t from, unsigned options) const {
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
        pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free);
    Match found;
    if (pcre2_match(code_.get(), unitsOf(text), text.size(), from, options, data.get(), nullptr) > 0) {
        const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(data.get());
        found.code_ = code_.get();
        found.text_ = text;
        found.offsets_.assign(offsets, offsets + std::size_t{2} * pcre2_get_ovector_count(data.get()));
    }
    return found;
}

Pattern::Match Pattern::search(std::string_view text, std::size_t from) const {
    return run(text, from, 0);
}

Pattern::Match Pattern::match(std::string_view text) const {
    return run(text, 0, PCRE2_ANCHORED | PCRE2_ENDANCHORED);
}

std::vector<Pattern::Match> Pattern::all(std::string_view text) const {
    std::vector<Match> matches;
    // The first search has checked the encoding. To check it each time would take quadratic time.
    for (Match found = search(text); found;
         found = run(text, found.end(), PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY_ATSTART)) {
        matches.push_back(found);
    }
    return matches;
}

std::string Pattern::replace(std::string_view text,
                             const std::function<std::string(const Match&)>& with) const {
    std::string replaced;
    std::size_t done = 0;
    for (const Match& found : all(text)) {
        replaced.append(text.substr(done, found.begin() - done)).append(with(found));
        done = found.end();
    }
    return replaced.append(text.substr(done));
}

std::string Pattern::replace(std::string_view text, std::string_view with) const {
    return replace(text, [with](const Match&) { return std::string(with); });
}

std::string Pattern::substitute(std::string_view text, std::string_view with) const {
    constexpr unsigned options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    std::string result;
    PCRE2_SIZE size = text.size() + 1;
    int status = PCRE2_ERROR_NOMEMORY;
    // Given too little room, PCRE2 says how much it needs.
    for (int attempt = 0; attempt < 2 && status == PCRE2_ERROR_NOMEMORY; ++attempt) {
        result.resize(size);
        status = pcre2_substitute(code_.get(), unitsOf(text), text.size(), 0, options, nullptr, nullptr,
                                  unitsOf(with), with.size(), reinterpret_cast<PCRE2_UCHAR*>(result.data()),
                                  &size);
    }
    return status < 0 ? std::string(text) : result.substr(0, size);
}

std::vector<std::string_view> Pattern::split(std::string_view text) const {
    std::vector<std::string_view> parts;
    std::size_t done = 0;
    for (const Match& found : all(text)) {
        parts.push_back(text.substr(done, found.begin() - done));
        done = found.end();
    }
    parts.push_back(text.substr(done));
    return parts;
}

} // namespace astragal

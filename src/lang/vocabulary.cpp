#include "lang/vocabulary.h"

#include "lang/cards.h"

namespace astragal::lang {
namespace {

std::string lowered(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

/// Gives the same key for all the ways to write one word.
std::string keyOf(const std::string& word) {
    using Alias = std::pair<std::string_view, std::string_view>;
    constexpr auto aliases = std::to_array<Alias>({{"head", "heads"},
                                                   {"앞면", "heads"},
                                                   {"앞", "heads"},
                                                   {"tail", "tails"},
                                                   {"뒷면", "tails"},
                                                   {"뒤", "tails"},
                                                   {"성공", "success"},
                                                   {"실패", "failure"}});
    const std::optional<int> suit = suitNamed(word);
    std::string key = lowered(suit ? std::string(suitWords.at(*suit)) : word);
    const auto* alias = std::ranges::find(aliases, key, &Alias::first);
    return alias == aliases.end() ? key : std::string(alias->second);
}

} // namespace

void merge(std::vector<NamedValue>& vocabulary, std::span<const NamedValue> more) {
    for (const NamedValue& named : more) {
        if (std::ranges::find(vocabulary, named) == vocabulary.end()) {
            vocabulary.push_back(named);
        }
    }
}

std::optional<NamedValue> lookUp(std::span<const NamedValue> vocabulary, const std::string& typed) {
    std::vector<NamedValue> exact;
    std::vector<NamedValue> alike;
    for (const auto& [value, face] : vocabulary) {
        for (const std::string& word : face.words) {
            if (keyOf(word) == keyOf(typed)) {
                // A face that has only this word comes first.
                std::vector<NamedValue>& found = word == typed ? exact : alike;
                found.insert(face.words.size() == 1 ? found.begin() : found.end(), {value, {{word}}});
            }
        }
    }
    if (!exact.empty()) {
        return exact.front();
    }
    const auto differs = [&alike](const NamedValue& other) { return other.face != alike.front().face; };
    return alike.empty() || std::ranges::any_of(alike, differs) ? std::nullopt : std::optional(alike.front());
}

std::vector<NamedValue> vocabularyOf(std::span<const Verdict> verdicts) {
    std::vector<NamedValue> vocabulary;
    for (const Verdict& band : verdicts) {
        vocabulary.push_back({band.rank, {{band.id}}});
    }
    return vocabulary;
}

} // namespace astragal::lang

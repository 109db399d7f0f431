#include "campaign/name_list.h"

#include "syntax/lex/folded_chars.h"

#include <QHash>
#include <QRegularExpression>

namespace astragal::campaign {
namespace {

/// The notation cannot put a double quotation mark within a word, so it becomes a single one.
QString asWord(const QString& name) {
    static const QRegularExpression quotedCell(QStringLiteral(R"re(^"((?:[^"]|"")*)"$)re"));
    const QRegularExpressionMatch quoted = quotedCell.match(name.simplified());
    const QString text = quoted.hasMatch() ? quoted.captured(1).replace(R"("")", R"(")") : name;
    std::string word = syntax::cleanWord(text.simplified().toStdString());
    std::vector<syntax::FoldedChar> characters = syntax::foldChars(word);
    std::ranges::reverse(characters);
    for (const auto& [plain, span] : characters) {
        if (plain == U'"') {
            word.replace(span.begin, span.end - span.begin, "'");
        }
    }
    return QString::fromStdString(word);
}

QStringList wordsAmong(const QStringList& names) {
    QStringList words;
    std::ranges::transform(names, std::back_inserter(words), asWord);
    words.removeAll({});
    return words;
}

} // namespace

QStringList namesIn(const QString& list) {
    static const QRegularExpression lineEnd(QStringLiteral(R"(\R)"));
    static const QRegularExpression comma(QStringLiteral("[,，、]"));
    const QString trimmed = list.trimmed();
    if (trimmed.contains(lineEnd)) {
        return wordsAmong(trimmed.split(lineEnd));
    }
    return wordsAmong(trimmed.contains('\t') ? trimmed.split('\t') : trimmed.split(comma));
}

lang::Dice bagOfWords(const QStringList& words) {
    std::vector<lang::Face> faces;
    std::vector<lang::Total> numbers;
    QHash<QString, std::size_t> sides;
    for (const QString& word : words) {
        if (sides.contains(word)) {
            ++faces[sides[word]].weight;
        } else {
            sides[word] = faces.size();
            faces.push_back({{word.toStdString()}});
            numbers.push_back(std::ssize(faces));
        }
    }
    return {1, {lang::Die::Kind::Listed, static_cast<int>(numbers.size()), numbers}, std::move(faces), true};
}

} // namespace astragal::campaign

#include "frontend/read.h"

#include "frontend/game_commands.h"
#include "frontend/layout.h"
#include "frontend/lenient_input.h"

namespace astragal::frontend {
namespace {

void addOnce(Texts& texts, std::string text) {
    if (std::ranges::count(texts, text) == 0) {
        texts.push_back(std::move(text));
    }
}

/// Whether the dialect takes the text as the plain form does, with nothing to ask or to remark.
bool isTakenAsPlain(const Interpretation& found) {
    const auto isNote = [](const Diagnostic& hint) { return hint.fixes.empty(); };
    return found.reading.plan && !found.ambiguity && !found.reading.translated &&
           std::ranges::none_of(found.reading.hints, isNote);
}

bool asksOnceDefined(std::string_view plain, dialects::Dialect dialect, const ReadOptions& options) {
    ReadOptions all = options;
    for (std::string& name : syntax::outerNamesIn(plain)) {
        if (std::ranges::none_of(options.names, [&name](const syntax::Definition& each) {
                return syntax::plainName(each.name) == name;
            })) {
            all.names.push_back({std::move(name), "1"});
        }
    }
    return all.names.size() > options.names.size() && readPlain(plain, all).plan &&
           !isTakenAsPlain(interpret(plain, dialect, all));
}

std::string typedInDialect(std::string_view plain, dialects::Dialect dialect, const ReadOptions& options) {
    const Interpretation found = interpret(plain, dialect, options);
    if (isTakenAsPlain(found)) {
        return std::string(plain);
    }
    const PlainReading ours = readPlain(plain, options);
    if (!ours.plan) {
        // It must not become a roll of the tool's, nor a question once its names are defined.
        const bool needsMark = found.reading.translated || asksOnceDefined(plain, dialect, options);
        return needsMark ? withLiteralMark(plain) : std::string(plain);
    }
    // Words after the roll need only their #.
    return ours.plain != plain && isTakenAsPlain(interpret(ours.plain, dialect, options))
               ? ours.plain
               : withLiteralMark(plain);
}

/// Every reading of an ambiguous text in the plain form, the literal one last.
Texts readingsOf(const Interpretation& found) {
    Texts readings = found.ambiguity ? found.ambiguity->readings : Texts();
    if (found.reading.plan) {
        readings.push_back(found.reading.plain);
    }
    return readings;
}

/// Gathers fixes that are unambiguous both in the dialect and in the plain form.
class FixList {
public:
    FixList(dialects::Dialect dialect, const ReadOptions& options) : dialect_(dialect), options_(options) {}

    /// One reading may leave another open, as `10d6 5 or more` does.
    void addReadingsOf(const Interpretation& found) {
        for (const std::string& reading : found.ambiguity ? found.ambiguity->readings : Texts()) {
            addEach(readingsOf(interpret(reading, dialects::Dialect::Plain, options_)));
        }
        if (found.reading.plan) {
            addEach({found.reading.plain});
        }
    }

    void addTyped(const std::string& fix) {
        if (const Interpretation found = interpret(fix, dialect_, options_); found.ambiguity) {
            addReadingsOf(found);
        } else if (found.reading.plan) {
            addOnce(fixes_, fix);
        }
    }

    Texts fixes() && { return std::move(fixes_); }

private:
    void addEach(const Texts& readings) {
        for (const std::string& plain : readings) {
            if (readPlain(plain, options_).plan) {
                addOnce(fixes_, typedInDialect(typedInDialect(plain, dialects::Dialect::Plain, options_),
                                               dialect_, options_));
            }
        }
    }

    dialects::Dialect dialect_;
    const ReadOptions& options_;
    Texts fixes_;
};

/// The games that have a text among their bare commands, and each reading that can be rolled.
struct OtherGames {
    std::string ids;
    Texts fixes;
};

OtherGames otherGamesOf(std::string_view text, dialects::Dialect dialect, const ReadOptions& options) {
    OtherGames others;
    for (const auto& [game, plain] : readingsByGames(text, options)) {
        others.ids += (others.ids.empty() ? "" : ", ") + game.id;
        if (!plain.empty()) {
            addOnce(others.fixes, typedInDialect(plain, dialect, options));
        }
    }
    return others;
}

/// Replaces the error of a refused text, if it is a command that has a meaning only in some games.
void askForGame(std::string_view text, Reading& refused, dialects::Dialect dialect,
                const ReadOptions& options) {
    OtherGames others = otherGamesOf(text, dialect, options);
    // `k20` is more likely a d20 than a command that cannot be rolled.
    const bool hasBetterFix = others.fixes.empty() && !refused.plan.error().fixes.empty();
    if (others.ids.empty() || hasBetterFix || readCommonCommand(text, options)) {
        return;
    }
    Text message = options.game.empty() ? Text::tr("Say which game you play. This is a command of: {0}")
                                        : Text::tr("The chosen game has no such command. It belongs to: {0}");
    refused = {tl::unexpected(Diagnostic{Diagnostic::Ambiguous,
                                         {0, text.size()},
                                         std::move(message).with(others.ids),
                                         std::move(others.fixes)})};
}

/// An odd call of one game, such as `CC(80)<=90`, may be an ordinary command of another.
void offerOtherGames(std::string_view text, Diagnostic& error, dialects::Dialect dialect,
                     const ReadOptions& options) {
    const OtherGames others = otherGamesOf(text, dialect, options);
    const auto isOddToo = [](const std::string& fix) { return fix == withLiteralMark(fix); };
    if (!others.fixes.empty() && std::ranges::none_of(others.fixes, isOddToo)) {
        error.message = Text::tr("{0} It is also a command of: {1}").with(error.message, others.ids);
        error.fixes.insert(error.fixes.begin(), others.fixes.begin(), others.fixes.end());
    }
}

Reading readTyped(std::string_view text, dialects::Dialect dialect, const ReadOptions& options) {
    Interpretation found = interpret(text, dialect, options);
    FixList list(dialect, options);
    if (found.ambiguity) {
        list.addReadingsOf(found);
        const Span span = found.ambiguity->span;
        Diagnostic error{Diagnostic::Ambiguous, span.begin < span.end ? span : Span{0, text.size()},
                         found.ambiguity->cause, std::move(list).fixes()};
        if (found.ambiguity->readings.empty() && found.reading.plan && !found.reading.translated &&
            found.reading.plan->script().result(0).as<lang::GameCall>()) {
            offerOtherGames(text, error, dialect, options);
        }
        std::erase_if(found.reading.hints, [](const Diagnostic& hint) { return hint.dialect.empty(); });
        return {tl::unexpected(std::move(error)), {}, false, std::move(found.reading.hints)};
    }
    if (!found.reading.plan && found.reading.plan.error().code != Diagnostic::PastLimit) {
        Texts& fixes = found.reading.plan.error().fixes;
        for (const std::string& fix : fixes.empty() ? respellingsOf(text) : fixes) {
            list.addTyped(fix);
        }
        fixes = std::move(list).fixes();
    }
    if (!found.reading.plan && !found.reading.translated) {
        askForGame(text, found.reading, dialect, options);
    }
    return std::move(found.reading);
}

Reading withFixesLaidOut(Reading reading, std::string_view text, const ReadOptions& options) {
    const auto layOut = [&](Diagnostic& diagnostic) {
        for (std::string& fix : diagnostic.fixes) {
            fix = withLayoutOf(text, fix, options);
        }
    };
    std::ranges::for_each(reading.hints, layOut);
    if (!reading.plan) {
        layOut(reading.plan.error());
    }
    return reading;
}

} // namespace

Reading read(std::string_view text, const ReadOptions& options) {
    if (options.typedIn) {
        return withFixesLaidOut(readTyped(text, *options.typedIn, options), text, options);
    }
    PlainReading reading = readPlain(text, options);
    return {std::move(reading.plan), std::move(reading.plain)};
}

std::string typedFor(std::string_view plain, const ReadOptions& options) {
    return typedInDialect(plain, options.typedIn.value_or(dialects::Dialect::Plain), options);
}

} // namespace astragal::frontend

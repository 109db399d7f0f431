#include "app/importing/found.h"

#include "campaign/imported_set.h"
#include "storage/words.h"

namespace astragal::app {

campaign::Source Found::source() const {
    return {QString::fromStdString(contents->kind.render()), QString::fromStdString(contents->name)};
}

tl::expected<Found, readers::Refusal> findIn(const Brought& brought, const frontend::ReadOptions& options,
                                             const storage::ReadProgress& progress) {
    if (!storage::mayBeSetFile(brought.bytes)) {
        const std::string_view bytes(brought.bytes.constData(), brought.bytes.size());
        return readers::read(bytes, options, brought.file.fileName().toStdString(),
                             storage::translatedPattern)
            .map([](readers::Contents contents) {
                return Found{{campaign::setOf(contents)}, std::move(contents)};
            });
    }
    auto sets = storage::readSets(brought.bytes, progress, options.games);
    if (!sets) {
        return tl::unexpected(readers::Refusal{sets.error().toStdString()});
    }
    qint64 id = 0;
    for (storage::RollSet& set : *sets) {
        for (storage::SavedRoll& roll : set.rolls) {
            roll.id = ++id;
        }
    }
    return Found{*sets};
}

} // namespace astragal::app

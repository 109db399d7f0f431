#pragma once

#include <QThreadPool>
#include <QTimer>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace astragal::app {

/// The user's choices, and never their rolls or texts. Each stored property is a key of the settings file,
/// and an enum is stored by name, so renaming either would lose what users chose.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(Language language MEMBER language NOTIFY languageChanged)
    Q_PROPERTY(Shade theme MEMBER theme NOTIFY changed)
    Q_PROPERTY(Pace animation MEMBER animation NOTIFY changed)
    Q_PROPERTY(Finish finish MEMBER finish NOTIFY changed)
    Q_PROPERTY(QStringList finishNames READ finishNames NOTIFY retranslated STORED false)
    Q_PROPERTY(Lining lining MEMBER lining NOTIFY changed)
    Q_PROPERTY(bool pips MEMBER pips NOTIFY changed)
    Q_PROPERTY(bool lineUp MEMBER lineUp NOTIFY changed)
    Q_PROPERTY(bool halves MEMBER halves NOTIFY changed)
    Q_PROPERTY(bool offerSample MEMBER offerSample NOTIFY changed)
    Q_PROPERTY(TextSize textSize MEMBER textSize NOTIFY changed)
    Q_PROPERTY(Dialect dialect MEMBER dialect NOTIFY changed)
    Q_PROPERTY(double volume MEMBER volume NOTIFY changed)
    Q_PROPERTY(bool muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(bool keepHistory MEMBER keepHistory NOTIFY changed)
    Q_PROPERTY(QString tableScreen MEMBER tableScreen NOTIFY placeChanged)
    Q_PROPERTY(int windowWidth MEMBER windowWidth NOTIFY placeChanged)
    Q_PROPERTY(int windowHeight MEMBER windowHeight NOTIFY placeChanged)
    Q_PROPERTY(bool maximized MEMBER maximized NOTIFY placeChanged)
    Q_PROPERTY(int tab MEMBER tab NOTIFY placeChanged)
    Q_PROPERTY(qint64 rollSet MEMBER rollSet NOTIFY placeChanged)
    Q_PROPERTY(QString game MEMBER game NOTIFY placeChanged)
    Q_PROPERTY(QString recentGames MEMBER recentGames NOTIFY placeChanged)
    Q_PROPERTY(bool dark READ dark NOTIFY changed STORED false)

public:
    enum class Language { SystemLanguage, English, Korean };
    Q_ENUM(Language)
    enum class Shade { SystemShade, Light, Dark };
    Q_ENUM(Shade)
    enum class Pace { Normal, Fast, Off };
    Q_ENUM(Pace)
    enum class Finish { Resin, Ivory, Metal, Obsidian, Gem, Stone };
    Q_ENUM(Finish)
    enum class Lining { Felt, Velvet, Leather, Key };
    Q_ENUM(Lining)
    enum class TextSize { UsualText, LargerText, LargestText };
    Q_ENUM(TextSize)
    enum class Dialect { Plain, Roll20, Foundry, Avrae, Bcdice };
    Q_ENUM(Dialect)

    Preferences();
    ~Preferences() override;

    bool dark() const;
    /// The speed of the animation: 1 is real time, and 0 is no animation.
    float speed() const;

    /// Stores a part of where the user left off.
    template <class Value>
    void remember(Value Preferences::* place, const std::type_identity_t<Value>& value) {
        this->*place = value;
        Q_EMIT placeChanged();
    }

    // Read these freely. They are written as properties or with `remember`, so that a change is stored.
    Language language = Language::SystemLanguage;
    Shade theme = Shade::SystemShade;
    Pace animation = Pace::Normal;
    Finish finish = Finish::Resin;
    Lining lining = Lining::Felt;
    bool pips = false;
    bool lineUp = false;
    bool halves = false; ///< Whether half and double stand beside each total.
    bool offerSample = true;
    TextSize textSize = TextSize::UsualText;
    Dialect dialect = Dialect::Plain;
    double volume = 0.7;
    bool muted = false;
    bool keepHistory = true;
    QString tableScreen; ///< A screen's name, or empty for the one the window is on.
    int windowWidth = 1280;
    int windowHeight = 760;
    bool maximized = false;
    int tab = 0; ///< The open tab of the side panel.
    qint64 rollSet = 0;
    QString game;        ///< The id of the game whose rolls stand in place of the quick rolls.
    QString recentGames; ///< Ids, newest first, parted by slashes.

    /// The translated names, in the order of `Finish`.
    static QStringList finishNames();
    /// The URL of a picture of the set of dice in that finish.
    Q_INVOKABLE static QString pictureOf(int finish);

Q_SIGNALS:
    void changed();
    void languageChanged();
    void retranslated();
    /// Where the user left off has changed. That happens often, and nothing on screen depends on it.
    void placeChanged();
    /// Sent from another thread, when a choice could not be saved.
    void notSaved(const QString& file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QVariantMap values() const;
    void save();

    QVariantMap saved_;
    bool chosen_ = false; ///< Whether more than the place has changed since the last save.
    QTimer saveTimer_;
    QThreadPool writer_;
};

} // namespace astragal::app

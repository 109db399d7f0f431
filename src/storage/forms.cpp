#include "storage/forms.h"

#include "storage/storage_error.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace astragal::storage {
namespace {

/// The names of the alternatives of `Form`, in order.
constexpr std::array kinds{"", "switch", "asked", "attack", "table", "initiative", "counter", "macro", "bag"};
static_assert(kinds.size() == std::variant_size_v<Form>);

struct Limits {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();
    bool writtenIfEmpty = true;
};

/// For a key that is left out of the JSON while it is empty, false or 0.
constexpr Limits sparse(Limits limits = {}) {
    return {limits.least, limits.most, false};
}

// Each record names its keys once, for reading and for writing.
void eachKey(std::monostate& /*plain*/, const auto& /*visit*/) {}
void eachKey(Asked& /*asked*/, const auto& /*visit*/) {}

void eachKey(Switch& form, const auto& visit) {
    visit("on", form.on);
    visit("spends", form.spends, sparse());
}

void eachKey(Counter& form, const auto& visit) {
    visit("most", form.most, Limits{1, Counter::largest});
}

void eachKey(Macro& form, const auto& visit) {
    visit("text", form.text);
}

void eachKey(Damage& damage, const auto& visit) {
    visit("dice", damage.dice);
    visit("type", damage.type);
}

void eachKey(Attack& form, const auto& visit) {
    visit("bonus", form.bonus);
    visit("extra_dice", form.extraDice);
    visit("advantage", form.advantage, Limits{-1, 1});
    visit("armour", form.armour);
    visit("damage", form.damage);
    visit("critical", form.critical, Limits{2, 20});
    visit("attacks", form.attacks, Limits{1, Attack::mostAttacks});
    visit("doubles_all", form.doublesAll, sparse());
}

void eachKey(TableForm& form, const auto& visit) {
    visit("rows", form.lines);
    visit("die", form.die);
    visit("numbered", form.numbered);
    visit("without_repeats", form.withoutRepeats);
    visit("drawn", form.drawn, Limits{0});
    visit("unseen", form.unseen, sparse({0}));
}

void eachKey(UnseenDraw& draw, const auto& visit) {
    visit("roll", draw.roll);
    visit("hidden", draw.hidden);
    visit("things", draw.things);
}

void eachKey(Bag& form, const auto& visit) {
    visit("count", form.count, Limits{1, Bag::mostAtOnce});
    visit("drawn", form.drawn);
    visit("unseen", form.unseen, sparse());
}

void eachKey(Combatant& combatant, const auto& visit) {
    visit("name", combatant.name);
    visit("total", combatant.total);
    visit("most_hit_points", combatant.mostHitPoints, sparse({0, Counter::largest}));
    visit("hit_points", combatant.hitPoints, sparse({0, combatant.mostHitPoints}));
    visit("armour", combatant.armour, sparse({0, Counter::largest}));
    visit("conditions", combatant.conditions, sparse());
    visit("shown", combatant.shown, sparse({Combatant::Nothing, Combatant::Numbers}));
    visit("total_hidden", combatant.totalHidden, sparse());
    visit("targeted", combatant.targeted, sparse());
}

void eachKey(Initiative& form, const auto& visit) {
    visit("rows", form.lines);
    visit("die", form.die);
    visit("order", form.order);
    visit("turn", form.turn, Limits{0, std::max(0, static_cast<int>(form.order.size()) - 1)});
    visit("round", form.round, Limits{1, 1'000'000});
}

template <class Value>
// NOLINTNEXTLINE(performance-unnecessary-value-param): `eachKey` also serves reading, so it takes no const.
QJsonValue toJson(Value value) {
    if constexpr (std::is_constructible_v<QJsonValue, Value>) {
        return value;
    } else if constexpr (std::ranges::range<Value>) {
        QJsonArray list;
        std::ranges::transform(value, std::back_inserter(list), toJson<typename Value::value_type>);
        return list;
    } else {
        QJsonObject json;
        eachKey(value, [&json]<class Member>(const char* key, const Member& member, Limits limits = {}) {
            if (limits.writtenIfEmpty || toJson(member) != toJson(Member())) {
                json[key] = toJson(member);
            }
        });
        return json;
    }
}

void require(bool holds, const char* key, const QString& wanted) {
    if (!holds) {
        throw StorageError{Tr::tr(R"(In a form, "%1" takes %2.)").arg(key, wanted)};
    }
}

template <class Value>
void readInto(Value& value, const QJsonValue& json, const char* key, Limits limits = {}) {
    if constexpr (std::is_same_v<Value, bool>) {
        require(json.isBool(), key, Tr::tr("true or false, with no quotes"));
        value = json.toBool();
    } else if constexpr (std::is_same_v<Value, int>) {
        value = json.toInt();
        require(json.isDouble() && json.toDouble() == value && value >= limits.least && value <= limits.most,
                key,
                Tr::tr("a whole number from %1 to %2, with no quotes").arg(limits.least).arg(limits.most));
    } else if constexpr (std::is_same_v<Value, QString>) {
        require(json.isString(), key, Tr::tr("text in quotes"));
        value = json.toString();
    } else if constexpr (std::ranges::range<Value>) {
        require(json.isArray(), key, Tr::tr("a list in square brackets"));
        for (const QJsonValue item : json.toArray()) {
            readInto(value.emplace_back(), item, key, limits);
        }
    } else {
        require(json.isObject(), key, Tr::tr("keys in braces"));
        eachKey(value, [&json](const char* inner, auto& member, Limits within = {}) {
            if (!json[inner].isUndefined()) {
                readInto(member, json[inner], inner, within);
            }
        });
    }
}

} // namespace

Expected<Form> checkedFormFrom(const QJsonValue& json) {
    if (json.isUndefined() || json == QJsonObject()) {
        return Form();
    }
    try {
        const QString named =
            json["kind"].toString().normalized(QString::NormalizationForm_KC).trimmed().toLower();
        const auto* kind = std::find(kinds.begin() + 1, kinds.end(), named);
        require(kind != kinds.end(), "kind",
                '"' + QStringList(kinds.begin() + 1, kinds.end()).join(R"(", ")") + '"');
        Form form = std::array<Form, kinds.size()>{Form(),       Switch(),  Asked(), Attack(), TableForm(),
                                                   Initiative(), Counter(), Macro(), Bag()}
                        .at(kind - kinds.begin());
        std::visit([&json](auto& record) { readInto(record, json, "form"); }, form);
        return form;
    } catch (const StorageError& failure) {
        return tl::unexpected(failure.message);
    }
}

Form formOf(const SavedRoll& roll) {
    return checkedFormFrom(roll.form).value_or(Form());
}

QJsonObject jsonOf(const Form& form) {
    QJsonObject json = std::visit([](const auto& record) { return toJson(record).toObject(); }, form);
    if (form.index() > 0) {
        json["kind"] = kinds.at(form.index());
    }
    return json;
}

int firstVersionWith(const Form& form) {
    if (std::holds_alternative<Macro>(form) || std::holds_alternative<Bag>(form)) {
        return 5;
    }
    const auto* flag = std::get_if<Switch>(&form);
    const auto* attack = std::get_if<Attack>(&form);
    const auto* fight = std::get_if<Initiative>(&form);
    const auto hasMore = [](const Combatant& each) { return each != Combatant{each.name, each.total}; };
    const bool isNew = std::holds_alternative<Counter>(form) || (flag && !flag->spends.isEmpty()) ||
                       (attack && attack->doublesAll) ||
                       (fight && std::ranges::any_of(fight->order, hasMore));
    return isNew ? 4 : 3;
}

SavedRoll withoutUnseenDraws(SavedRoll roll) {
    if (std::optional<TableForm> table =
            roll.form.contains(u"unseen") ? formAs<TableForm>(roll) : std::nullopt) {
        const QSet<int> unseen(table->unseen.cbegin(), table->unseen.cend());
        table->drawn.removeIf([&unseen](int row) { return unseen.contains(row); });
        table->unseen.clear();
        roll.form = jsonOf(*table);
    }
    roll.form.remove(u"unseen");
    return roll;
}

bool standsAlone(const Form& form) {
    return std::holds_alternative<Attack>(form) || std::holds_alternative<TableForm>(form) ||
           std::holds_alternative<Initiative>(form);
}

} // namespace astragal::storage

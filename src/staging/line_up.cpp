#include "staging/line_up.h"

#include "staging/reading_order.h"

#include <algorithm>

namespace astragal::staging {
namespace {

float widthOf(Gap gap) {
    constexpr std::array centimetres{0.14F, 0.14F, 0.5F, 1.0F, 1.8F};
    return centimetres.at(static_cast<std::size_t>(gap));
}

/// A body with its side on top and its numeral upright.
struct UprightDie {
    int body = 0;
    glm::quat orientation{};
    glm::vec2 low{};
    glm::vec2 size{};
    float height = 0;
    float gapBefore = 0;
    bool joined = false;  ///< Whether it stays with the one before, as the units of a d100 do.
    float groupWidth = 0; ///< The width of the group that it starts, or 0.
};

UprightDie uprightDieOf(const ThrowLayout& throwLayout, int body) {
    const StagedDie& staged = throwLayout.bodies[body];
    const geometry::Shape& shape = geometry::shapeOf(throwLayout.faceSets[staged.faceSet].solid);
    const glm::quat upright = uprightShowing(throwLayout.faceSets[staged.faceSet].solid, staged.side);
    const glm::vec2 low{-shape.reach(upright, {-1, 0, 0}), -shape.reach(upright, {0, -1, 0})};
    const glm::vec2 high{shape.reach(upright, {1, 0, 0}), shape.reach(upright, {0, 1, 0})};
    return {body, upright, low, high - low, shape.inradius};
}

std::vector<UprightDie> inReadingOrder(const roll::Record& record, const ThrowLayout& throwLayout) {
    std::vector<UprightDie> dice;
    std::size_t groupStart = 0;
    for (const auto& [body, gap] : readingOrder(record, throwLayout.bodies, Sorting::ByFace)) {
        UprightDie die = uprightDieOf(throwLayout, body);
        die.gapBefore = widthOf(gap);
        die.joined = gap == Gap::Joined;
        groupStart = gap == Gap::BetweenGroups ? dice.size() : groupStart;
        dice.push_back(die);
        dice[groupStart].groupWidth += die.size.x + (groupStart + 1 == dice.size() ? 0 : die.gapBefore);
    }
    return dice;
}

struct Row {
    std::span<const UprightDie> dice;
    float width = 0;
    float depth = 0;
    float gapAfter = 0;
};

/// A group that fits on a row is not broken.
std::vector<Row> rowsOf(std::span<const UprightDie> dice, float widest, float betweenRows) {
    const auto [lowest, highest] = std::ranges::minmax(dice, {}, &UprightDie::height);
    const float clearOfTallDice = 0.9F * (highest.height - lowest.height);
    std::vector<Row> rows;
    for (std::size_t i = 0; i < dice.size(); ++i) {
        const UprightDie& die = dice[i];
        const float pair =
            die.size.x +
            (i + 1 < dice.size() && dice[i + 1].joined ? dice[i + 1].size.x + dice[i + 1].gapBefore : 0);
        const float needed = die.groupWidth > 0 ? std::min(die.groupWidth, widest) : pair;
        if (rows.empty() || (!die.joined && rows.back().width + die.gapBefore + needed > widest)) {
            if (!rows.empty()) {
                rows.back().gapAfter =
                    clearOfTallDice +
                    (die.groupWidth > 0 ? std::max(betweenRows, widthOf(Gap::Wide) / 2) : betweenRows);
            }
            rows.push_back({dice.subspan(i, 0), -die.gapBefore});
        }
        Row& row = rows.back();
        row.dice = {row.dice.data(), row.dice.size() + 1};
        row.width += die.gapBefore + die.size.x;
        row.depth = std::max(row.depth, die.size.y);
    }
    return rows;
}

glm::vec2 extentOf(std::span<const Row> rows) {
    glm::vec2 extent{};
    for (const Row& row : rows) {
        extent = {std::max(extent.x, row.width), extent.y + row.depth + row.gapAfter};
    }
    return extent;
}

} // namespace

glm::quat uprightShowing(geometry::Solid solid, int side) {
    const auto [top, head] = geometry::shapeOf(solid).sides[side];
    return glm::conjugate(glm::quat_cast(glm::mat3(glm::cross(head, top), head, top)));
}

LineUp lineUp(const roll::Record& record, const ThrowLayout& throwLayout, float aspect, float footRoom) {
    constexpr float margin = 0.7F;
    constexpr float leastDepth = 6; ///< The camera comes no closer than this.
    const std::vector<UprightDie> dice = inReadingOrder(record, throwLayout);
    if (dice.empty()) {
        return {};
    }
    // The camera leans, so a row hides some of the floor behind it.
    const float hidden = footRoom > 0 ? 0.6F * std::ranges::max(dice, {}, &UprightDie::height).height : 0;
    const auto depthFor = [=](std::span<const Row> rows) {
        const glm::vec2 extent = extentOf(rows) + margin;
        const auto count = static_cast<float>(rows.size());
        const float depth = (extent.y + hidden * (count - 1)) / std::max(1 - footRoom * count, 0.1F);
        return std::max({depth, extent.x / aspect, leastDepth, leastDepth / aspect});
    };
    // Narrower rows are tried in turn, and taken only if they make the dice clearly larger.
    constexpr float widestRow = 120;
    constexpr int widths = 130;
    // A pair must stand nearer together than either of its dice does to the next row.
    const bool hasPairs =
        std::ranges::any_of(record.rounds, [](const roll::Round& round) { return !round.pairs.empty(); });
    const float betweenRows = widthOf(hasPairs ? Gap::Wide : Gap::Narrow);
    std::vector<Row> rows = rowsOf(dice, widestRow, betweenRows);
    for (int step = 1; step < widths; ++step) {
        std::vector<Row> narrower =
            rowsOf(dice, widestRow * std::pow(0.975F, static_cast<float>(step)), betweenRows);
        if (depthFor(narrower) < 0.98F * depthFor(rows)) {
            rows = std::move(narrower);
        }
    }
    LineUp line{std::vector<physics::Pose>(dice.size()), {aspect * depthFor(rows), depthFor(rows)}};
    const float underRow = hidden + footRoom * line.floor.depth;
    float top = (extentOf(rows).y + underRow * static_cast<float>(rows.size()) - hidden) / 2;
    for (const Row& row : rows) {
        float left = -row.width / 2 - row.dice.front().gapBefore;
        for (const UprightDie& die : row.dice) {
            left += die.gapBefore;
            line.poses[die.body] = {
                {left - die.low.x, top - (row.depth + die.size.y) / 2 - die.low.y, die.height},
                die.orientation};
            left += die.size.x;
        }
        top -= row.depth + row.gapAfter + underRow;
    }
    return line;
}

} // namespace astragal::staging

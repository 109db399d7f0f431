#include "roll/bulk_roller.h"

#include "roll/column_compiler.h"

namespace astragal::roll {

BulkRoller::BulkRoller(const lang::Program& program, std::size_t rolls)
    : program_(program), rolls_(rolls), columns_(ColumnCompiler::compile(program, rolls)) {
    for (const lang::ResultSpec& answer : program.answers) {
        const lang::NodeInfo& info = program.of(answer);
        const bool needsRanks = info.game || (info.judged() && !answer.successSet);
        answers_.push_back({std::vector<Total>(rolls), std::vector<Total>(needsRanks ? rolls : 0)});
    }
}

std::span<const AnswerRolls> BulkRoller::roll(random::Draws& draws) {
    if (columns_) {
        rollByColumns(draws);
    } else {
        rollOneByOne(draws);
    }
    return answers_;
}

void BulkRoller::rollByColumns(random::Draws& draws) {
    for (std::size_t done = 0; done < rolls_; done += columns_->steps.height()) {
        const std::size_t batch = std::min(columns_->steps.height(), rolls_ - done);
        columns_->roll(draws, batch);
        for (std::size_t i = 0; i < answers_.size(); ++i) {
            std::copy_n(columns_->answers[i].total, batch, &answers_[i].totals[done]);
            if (!answers_[i].ranks.empty()) {
                std::copy_n(columns_->answers[i].rank, batch, &answers_[i].ranks[done]);
            }
        }
    }
}

void BulkRoller::rollOneByOne(random::Draws& draws) {
    std::size_t done = 0;
    cache_.roll(program_, draws, rolls_, [&](std::span<const lang::Value> values) {
        for (std::size_t i = 0; i < answers_.size(); ++i) {
            answers_[i].totals[done] = values[i].total;
            if (!answers_[i].ranks.empty()) {
                answers_[i].ranks[done] = values[i].verdict->rank;
            }
        }
        ++done;
    });
}

} // namespace astragal::roll

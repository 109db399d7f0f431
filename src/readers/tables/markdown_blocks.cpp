#include "readers/tables/markdown_blocks.h"

#include "base/pattern.h"
#include "readers/tables/layout.h"
#include "readers/tables/markup.h"

#include <md4c.h>

#include <utility>

namespace astragal::readers::tables {
namespace {

Block::Kind kindOf(MD_BLOCKTYPE type) {
    switch (type) {
    case MD_BLOCK_H:
        return Block::Kind::Heading;
    case MD_BLOCK_TABLE:
        return Block::Kind::Table;
    case MD_BLOCK_UL:
        return Block::Kind::Bullets;
    case MD_BLOCK_OL:
        return Block::Kind::Numbers;
    default:
        return Block::Kind::Paragraph;
    }
}

class BlockCollector {
public:
    explicit BlockCollector(std::string_view text) : text_(text) {}

    std::vector<Block> blocks() && {
        const MD_PARSER parser{
            .abi_version = 0,
            .flags =
                MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_NOINDENTEDCODEBLOCKS,
            .enter_block = [](MD_BLOCKTYPE type, void* detail,
                              void* self) { return of(self).enter(type, detail); },
            .leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).leave(type); },
            .enter_span = [](MD_SPANTYPE type, void*, void* self) { return of(self).enter(type); },
            .leave_span = [](MD_SPANTYPE, void*, void*) { return 0; },
            .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                       void* self) { return of(self).take(type, {text, size}); },
            .debug_log = nullptr,
            .syntax = nullptr};
        md_parse(text_.data(), static_cast<MD_SIZE>(text_.size()), &parser, this);
        if (cells_ > mostCells) {
            throw tooManyCells();
        }
        return std::move(blocks_);
    }

private:
    static BlockCollector& of(void* self) { return *static_cast<BlockCollector*>(self); }

    int enter(MD_BLOCKTYPE type, const void* detail) {
        const bool isList = type == MD_BLOCK_UL || type == MD_BLOCK_OL;
        if (lists_ > 0 && (isList || type == MD_BLOCK_TABLE)) {
            blocks_.back().hasListWithin = true;
        } else if (isList || type == MD_BLOCK_TABLE) {
            blocks_.push_back({kindOf(type)});
        } else if (type == MD_BLOCK_LI || type == MD_BLOCK_TR) {
            blocks_.back().rows.emplace_back(type == MD_BLOCK_LI ? 1 : 0);
            wantsNumber_ = blocks_.back().kind == Block::Kind::Numbers;
            isChecklist_ |=
                type == MD_BLOCK_LI && static_cast<const MD_BLOCK_LI_DETAIL*>(detail)->is_task != 0;
        } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            blocks_.back().rows.back().emplace_back();
        } else if (lists_ == 0 && (type == MD_BLOCK_H || type == MD_BLOCK_P)) {
            blocks_.push_back({kindOf(type), {Strings(1)}});
        } else if (type == MD_BLOCK_P && !blocks_.back().rows.back().empty()) {
            blocks_.back().rows.back().back() += ' ';
        }
        lists_ += isList ? 1 : 0;
        isVerbatim_ = type == MD_BLOCK_CODE || type == MD_BLOCK_HTML;
        return ++cells_ > mostCells ? 1 : 0;
    }

    int enter(MD_SPANTYPE type) {
        if (type == MD_SPAN_STRONG) {
            blocks_.back().boldRows.insert(blocks_.back().rows.size() - 1);
        }
        return 0;
    }

    int leave(MD_BLOCKTYPE type) {
        isVerbatim_ = false;
        if ((type == MD_BLOCK_UL || type == MD_BLOCK_OL) && --lists_ == 0 &&
            std::exchange(isChecklist_, false)) {
            blocks_.pop_back();
        }
        return 0;
    }

    int take(MD_TEXTTYPE type, std::string_view text) {
        static const Pattern obsidianRoll(R"(dice: *(?<dice>[0-9]*d[0-9][-+*d0-9 ]*))");
        if (isVerbatim_ || text.empty()) {
            return 0;
        }
        Strings& row = blocks_.back().rows.back();
        if (std::exchange(wantsNumber_, false) && !row.empty()) {
            row.back() = numberBefore(text) + ". ";
        }
        const bool inBody = blocks_.back().kind == Block::Kind::Table
                                ? blocks_.back().rows.size() > 1 && row.size() > 1
                                : lists_ > 0;
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR) {
            row.emplace_back();
        } else if (type == MD_TEXT_ENTITY || type == MD_TEXT_HTML) {
            row.back() += withoutHtml(text);
        } else if (const auto roll = obsidianRoll.match(type == MD_TEXT_CODE && inBody ? text : "")) {
            row.back().append("{").append(roll["dice"]).append("}");
        } else if (type != MD_TEXT_NULLCHAR) {
            row.back() += text;
        }
        return 0;
    }

    /// md4c counts a list's items by itself, but a gap in the numbers as written is a gap in the table.
    std::string numberBefore(std::string_view text) const {
        static const Pattern number(R"(^[>\s]*(?<number>[0-9]+)[.)])");
        if (std::less()(text.data(), text_.data()) ||
            !std::less()(text.data(), text_.data() + text_.size())) {
            return "1";
        }
        const std::string_view before = text_.substr(0, static_cast<std::size_t>(text.data() - text_.data()));
        const std::string_view written = number.search(before.substr(before.rfind('\n') + 1))["number"];
        return std::string(written.empty() ? "1" : written);
    }

    std::string_view text_;
    std::vector<Block> blocks_;
    std::size_t cells_ = 0; ///< With all other blocks.
    int lists_ = 0;         ///< How many lists the parser is in.
    bool isVerbatim_ = false;
    bool isChecklist_ = false;
    bool wantsNumber_ = false;
};

} // namespace

std::vector<Block> blocksOf(std::string_view markdown) {
    std::vector<Block> blocks = BlockCollector(markdown).blocks();
    for (Block& block : blocks) {
        for (Strings& row : block.rows) {
            for (std::string& text : row) {
                text = simplified(block.kind == Block::Kind::Paragraph ? text : withoutEnrichers(text));
            }
        }
    }
    return blocks;
}

} // namespace astragal::readers::tables

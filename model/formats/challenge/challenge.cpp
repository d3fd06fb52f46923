#include "model/formats/challenge/challenge.hpp"

#include <algorithm>

#include "model/formats/challenge/lzw_packing.hpp"
#include "model/formats/json/json.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/play/ghost.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

// After the mark come the version, the length and the checksum of the rest, and then the rest:
// the sender's name, a line end and a .smaze file, packed.
constexpr std::string_view opening_mark = "SmartMazeChallengeV";
constexpr char version = '1';
constexpr std::size_t number_length = 5;
constexpr std::size_t letters_in_a_line = 64;
constexpr std::size_t largest_challenge = std::size_t{16} << 20;

std::string checksum_of(std::string_view letters) {
    // The constants are those of the 32-bit FNV-1a hash.
    std::uint32_t hash = 0x811C9DC5;
    for (const char letter : letters)
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x01000193;
    return to_letters(hash, number_length);
}

/// The same maze and balls with a new run, without the sender's journey, time limit or ghost.
Document with_new_run(const Document& document, RunOptions options) {
    const RunSetup& setup = document.run.setup();
    options.mode = document.run.has_fog() ? Mode::fog : Mode::free;
    Document fresh{document.maze, RunSetup{setup.goal, std::move(options), setup.balls}};
    fresh.title = document.title;
    fresh.recipe = document.recipe;
    return fresh;
}

Result<Document> read_after_mark(std::string_view letters, Progress& progress) {
    const Error damaged{ErrorCode::damaged_challenge};
    if (letters.empty() || letters[0] > '9') return damaged;
    if (letters[0] > version) return Error{ErrorCode::newer_code};
    if (letters.size() < 1 + 2 * number_length) return damaged;

    const std::size_t length = from_letters(letters.substr(1, number_length));
    const std::string_view packed = letters.substr(1 + 2 * number_length, length);
    if (letters.substr(1 + number_length, number_length) != checksum_of(packed)) return damaged;
    const auto text = unpack(packed, largest_challenge);
    if (!text) return damaged;

    const std::string_view whole = *text;
    const auto line_end = whole.find('\n');
    const auto sender = parse_name(whole.substr(0, line_end));
    const auto sent = read_smaze(whole.substr(line_end + 1), progress);
    if (!sent && sent.error().code == ErrorCode::newer_version) return Error{ErrorCode::newer_code};
    if (!sent || !sender || !json::is_utf8(*sender) || !sent->run.finished()) return damaged;

    return with_new_run(*sent, {.ghost = ghost_of(sent->maze, sent->run),
                                .challenger = *sender,
                                .ghost_had_help = sent->run.aids().any()});
}

}  // namespace

Result<std::string> write_challenge(const Document& document, std::string_view sender,
                                    Progress& progress) {
    const Error too_large = error_with(ErrorCode::file_too_large, largest_challenge >> 20);
    const auto name = parse_name(sender);
    if (!name) return name.error();
    if (!json::is_utf8(*name)) return Error{ErrorCode::bad_value};
    if (!document.run.finished()) return Error{ErrorCode::run_unfinished};
    if (document.maze.grid.cell_count() > largest_challenge) return too_large;

    Document sent = with_new_run(document, {});
    for (const JournalEntry& entry : document.run.journal()) sent.run.apply(sent.maze, entry);
    sent.run.add_aids(document.run.aids());
    const std::string whole = *name + '\n' + write_smaze(sent, progress);
    if (whole.size() > largest_challenge) return too_large;

    const std::string packed = pack(whole);
    std::string text{opening_mark};
    text += version + to_letters(packed.size(), number_length) + checksum_of(packed) + '\n';
    for (std::size_t at = 0; at < packed.size(); at += letters_in_a_line)
        text.append(packed, at, letters_in_a_line) += '\n';
    return text;
}

bool holds_challenge(std::string_view text) {
    return text.find(opening_mark) != std::string_view::npos;
}

Result<Document> read_challenge(std::string_view text, Progress& progress) {
    std::string letters{text};
    std::erase_if(letters,
                  [](char c) { return letter_alphabet.find(c) == std::string_view::npos; });

    Error error{ErrorCode::damaged_challenge};
    for (auto at = letters.find(opening_mark); at != std::string::npos;) {
        progress.check();
        // Each candidate ends at the next mark, so that a text with many marks is still read in
        // linear time.
        const std::size_t begin = at + opening_mark.size();
        at = letters.find(opening_mark, begin);
        auto read = read_after_mark(std::string_view{letters}.substr(begin, at - begin), progress);
        if (read) return read;
        if (error.code != ErrorCode::newer_code) error = read.error();
    }
    return error;
}

}  // namespace smartmaze

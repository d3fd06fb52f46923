#include "model/formats/challenge/challenge.hpp"
#include "model/formats/challenge/lzw_packing.hpp"
#include "model/formats/json/json.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/share/code_alphabet.hpp"
#include "model/share/share_code.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

void check_code(std::string_view bytes) {
    const auto spec = read_share_code(bytes);
    if (!spec) return;

    expect(write_share_code(*spec) == normalize_code(bytes), "a maze has one code");
    if (spec->grid.cell_count() > 40 || spec->recipe.difficulty) return;

    Document document{generate(Maze{spec->grid}, spec->recipe)};
    document.recipe = spec->recipe;
    expect_saves(document);
}

/// Each byte is a digit of a code whose check is right.
void check_code_digits(std::string_view bytes) {
    CodeDigits digits(bytes.begin(), bytes.end());
    for (auto& digit : digits) digit = static_cast<std::uint8_t>(digit % code_alphabet.size());

    const std::string code = write_code(digits);
    expect(digits.empty() || read_code(code) == digits, "a code reads back the same");
    check_code(code);
}

void check_challenge(std::string_view bytes) {
    const auto challenge = read_challenge(bytes);
    if (!challenge) return;

    expect(json::is_utf8(challenge->run.setup().options.challenger), "the sender's name is text");
    expect(!challenge->run.begun(), "a challenge starts afresh");
    expect_saves(*challenge);
}

/// The envelope of docs/online.md, without which no changed byte would get past the checksum.
std::string in_envelope(std::string_view letters) {
    std::uint32_t hash = 0x811C9DC5;
    for (const char c : letters) hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x01000193;
    return "SmartMazeChallengeV1" + to_letters(letters.size(), 5) + to_letters(hash, 5) +
           std::string{letters};
}

void check_packed(std::string_view bytes) {
    check_challenge(in_envelope(bytes));
}

void check_unpacked(std::string_view bytes) {
    const std::string letters = pack(bytes);
    expect(unpack(letters, bytes.size()) == bytes, "packing loses nothing");
    expect(bytes.empty() || !unpack(letters, bytes.size() - 1), "unpacking keeps to its limit");
    check_packed(letters);
}

/// Whatever finished run the bytes are a save of can be sent.
void check_sending(std::string_view bytes) {
    const auto document = read_smaze(bytes);
    if (!document || !document->run.finished()) return;

    const auto text = write_challenge(*document, "小明");
    expect(bool{text}, "a finished run makes a challenge");
    const auto challenge = read_challenge(*text);
    expect(bool{challenge}, "a challenge opens");

    const RunOptions& options = challenge->run.setup().options;
    expect(options.challenger == "小明" && challenge->maze == document->maze &&
               options.ghost_had_help == document->run.aids().any(),
           "a challenge keeps the sender, the maze and the help");
    expect(options.ghost.back().steps == document->run.steps(),
           "the ghost takes the sender's steps");
}

}  // namespace

Target share_codes() {
    Texts codes;
    Texts digits;
    for (const Document& document : sample_documents()) {
        const Recipe hard{Algorithm::wilson, ~codes.size(), 30, 4};
        for (const Recipe recipe : {Recipe{}, hard}) {
            codes.push_back(write_share_code({document.maze.grid, recipe}));
            const CodeDigits read = *read_code(codes.back());
            digits.emplace_back(read.begin(), read.end());
        }
    }

    const Document finished = sample_documents().at(4);
    const std::string whole = "Ann\n" + write_smaze(finished);
    const auto challenge = *write_challenge(finished, "Ann");
    expect(bool{read_challenge(in_envelope(pack(whole)))}, "the envelope is that of a challenge");

    Target target{{{check_code, codes},
                   {check_code_digits, digits},
                   {check_challenge, {challenge, "Try this!\r\n> " + challenge + "Bye"}},
                   {check_packed, {pack(whole)}},
                   {check_unpacked, {whole}},
                   {check_sending, sample_saves()}},
                  {"SmartMazeChallengeV1", "－", "Ａ", "\u00A0", "\u2013", "\u3002"}};
    learn_words_of_saves(target);
    return target;
}

}  // namespace smartmaze::fuzz

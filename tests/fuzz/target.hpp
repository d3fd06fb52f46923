#pragma once

#include <string>
#include <vector>

#include "model/document.hpp"
#include "model/enum_names.hpp"

/// What the fuzzer's targets have in common. scripts/fuzz runs them.
namespace smartmaze::fuzz {

using Texts = std::vector<std::string>;

/// Hands bytes to a parser, and checks what comes of them.
struct Probe {
    void (*check)(std::string_view bytes);
    Texts seeds;
};

/// An input's first byte picks the probe, counting from '0'. The probe gets the rest.
struct Target {
    std::vector<Probe> probes;
    Texts words{};  ///< The dictionary.

    void learn(Names names) { words.insert(words.end(), names.begin(), names.end()); }
};

Target saves();
Target settings();
Target records();
Target imports();
Target picture_files();
Target svg_files();
Target drawings();
Target corridors();
Target share_codes();
Target network();

/// Ends the process, which makes libFuzzer keep the input.
void expect(bool holds, const char* property);

Maze small_maze(Shape shape, int width, int height, int floors = 1);

/// Every shape and mode, with runs that are begun and runs that are finished.
std::vector<Document> sample_documents();
Texts sample_saves();
void learn_words_of_saves(Target& target);

/// The promises in maze.hpp.
void expect_sound(const Maze& maze);

/// Its maze is sound, and its save opens as the same document.
void expect_saves(const Document& document);

/// Changes one value of a JSON text, which changing bytes seldom does without breaking the syntax.
/// Nothing if the text is not JSON.
std::optional<std::string> mutate_json(std::string_view text, const Texts& words, Random& random);

}  // namespace smartmaze::fuzz

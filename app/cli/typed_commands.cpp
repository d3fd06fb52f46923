#include "app/cli/typed_commands.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "model/text_utils.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

struct Way {
    Direction direction;
    bool is_by_compass;
};
struct Count {
    int times;
};
enum class Particle { pass, partner, filler, separator };
using Token = std::variant<Way, Count, Stride, Keyword, Particle>;

using Vocabulary = std::map<std::string, Token, std::less<>>;

Vocabulary make_vocabulary() {
    Vocabulary words;
    const auto add = [&](const char* english, Token token) {
        for (const std::string& synonyms : in_every_language(english)) {
            for (const std::string_view word : split(synonyms, "|"))
                words.emplace(normalize_input(word), token);
        }
    };

    // A way is typed by its name in files, or as the game says it.
    for (std::size_t i = 0; i < direction_names.size(); ++i) {
        std::string name{direction_names[i]};
        words.emplace(name, Way{static_cast<Direction>(i), false});
        std::ranges::replace(name, '-', ' ');
        add(name.c_str(), Way{static_cast<Direction>(i), false});
    }
    // In the order of Direction.
    constexpr std::array compass{phrase("north"),     phrase("east"),      phrase("south"),
                                 phrase("west"),      phrase("northeast"), phrase("southeast"),
                                 phrase("southwest"), phrase("northwest")};
    constexpr std::array compass_letters{"n", "e", "s", "w", "ne", "se", "sw", "nw"};
    constexpr std::array screen_letters{"u", "r", "d", "l", "ur", "dr", "dl", "ul"};
    for (std::size_t i = 0; i < compass.size(); ++i) {
        add(compass.at(i), Way{static_cast<Direction>(i), true});
        words.emplace(compass_letters.at(i), Way{static_cast<Direction>(i), true});
        words.emplace(screen_letters.at(i), Way{static_cast<Direction>(i), false});
    }

    // Translators: words to type in the terminal game. Give as many as are natural, between bars.
    add(phrase("go|walk|move|steps|cells"), Particle::filler);
    add(phrase("then|and"), Particle::separator);
    add(phrase("pass|wall-pass"), Particle::pass);
    add(phrase("partner|second"), Particle::partner);
    add(phrase("pieces|y"), Keyword::pieces);
    add(phrase("in"), Way{Direction::inward, false});
    add(phrase("out"), Way{Direction::outward, false});
    add(phrase("cw"), Way{Direction::clockwise, false});
    add(phrase("ccw|counterclockwise"), Way{Direction::anticlockwise, false});
    add(phrase("dash|run"), Stride::dash);
    add(phrase("drift|follow"), Stride::drift);
    add(phrase("where|where am i"), Keyword::where);
    add(phrase("look|corridors"), Keyword::look);
    add(phrase("untried|exits"), Keyword::untried);
    add(phrase("ball|balls"), Keyword::ball);
    add(phrase("hint|h"), Keyword::hint);
    add(phrase("score|points"), Keyword::score);
    add(phrase("junction|j"), Keyword::junction);
    add(phrase("undo|z|back"), Keyword::undo);
    add(phrase("again|g"), Keyword::again);
    add(phrase("repeat|say again"), Keyword::repeat);
    add(phrase("restart|start again"), Keyword::restart);
    add(phrase("new|new maze|next"), Keyword::new_maze);
    add(phrase("save|save as"), Keyword::save);
    add(phrase("help|?"), Keyword::help);
    add(phrase("quit|q|exit"), Keyword::quit);
    words.emplace("step", Particle::filler);
    for (const char* const mark : {".", ",", ";", "!", "。", "、"})
        words.emplace(mark, Particle::separator);

    // Translators: the numbers from 1 to 10 between commas, each with any other forms after a bar.
    for (const std::string& numbers :
         in_every_language(phrase("one,two,three,four,five,six,seven,eight,nine,ten"))) {
        int times = 0;
        for (const std::string_view forms : split(numbers, ",")) {
            ++times;
            for (const std::string_view word : split(forms, "|")) words.emplace(word, Count{times});
        }
    }
    return words;
}

bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}

/// Removes the longest word or number that the text begins with. Chinese has no spaces between
/// its words, but a word in Latin letters must end where its letters do.
std::optional<Token> take_token(std::string_view& text) {
    static const Vocabulary words = make_vocabulary();
    constexpr std::size_t longest_word = 32;

    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits > 0) {
        const Count count{parse_number<int>(text.substr(0, digits)).value_or(0)};
        text.remove_prefix(digits);
        return count;
    }
    for (std::size_t size = std::min(text.size(), longest_word); size > 0; --size) {
        if (size < text.size() && is_letter(text[size - 1]) && is_letter(text[size])) continue;
        if (const auto word = words.find(text.substr(0, size)); word != words.end()) {
            text.remove_prefix(size);
            return word->second;
        }
    }
    return std::nullopt;
}

/// Gathers a stride, a count and a direction into a move. The count may come before or after.
class LineParser {
public:
    void operator()(Way way) {
        if (has_way_) end_move();
        move().direction = way.direction;
        move().is_by_compass = way.is_by_compass;
        has_way_ = true;
    }

    void operator()(Count count) {
        constexpr int most_times = 999;
        if (has_count_) end_move();
        if (count.times < 1 || count.times > most_times)
            line_.error = tr("A count is from 1 to {0}.", most_times);
        move().times = count.times;
        has_count_ = true;
    }

    void operator()(Stride stride) {
        if (has_way_) end_move();
        move().stride = stride;
    }

    void operator()(Keyword keyword) {
        end_move();
        line_.commands.emplace_back(keyword);
    }

    void operator()(Particle particle) {
        if (particle == Particle::separator || (particle != Particle::filler && has_way_))
            end_move();
        if (particle == Particle::partner) move().is_partners = true;
        if (particle == Particle::pass) move().is_pass = true;
    }

    TypedLine finish() && {
        end_move();
        if (line_.commands.empty() && line_.error.empty())
            line_.error = tr("Which way? Type help.");
        if (!line_.error.empty()) line_.commands.clear();
        return std::move(line_);
    }

private:
    TypedMove& move() { return move_ ? *move_ : move_.emplace(); }

    void end_move() {
        if (move_ && !has_way_) line_.error = tr("Which way? Type help.");
        if (move_) line_.commands.emplace_back(*move_);
        move_.reset();
        has_way_ = has_count_ = false;
    }

    TypedLine line_;
    std::optional<TypedMove> move_;
    bool has_way_ = false;
    bool has_count_ = false;
};

std::string refusal_of(std::string_view rest) {
    constexpr std::size_t most_shown = 12;
    const std::string_view word = rest.substr(0, rest.find(' '));
    std::string_view beyond = word;
    for (std::size_t i = 0; i < most_shown && !beyond.empty(); ++i) take_character(beyond);
    return tr("Unknown: {0}. Type help.", word.substr(0, word.size() - beyond.size()));
}

/// The end of the typed line, after so many characters that are not blank.
std::string after(std::string_view typed, std::size_t characters) {
    while (characters > 0 && !typed.empty()) {
        const std::string_view before = typed;
        take_character(typed);
        if (!normalize_input(before.substr(0, before.size() - typed.size())).empty()) --characters;
    }
    return std::string{trimmed(typed)};
}

}  // namespace

TypedLine parse_line(std::string_view line) {
    const std::string normal = normalize_input(line);
    if (normal.empty()) return {{Keyword::where}, {}, {}};

    std::string text;
    for (const std::string_view word : split(normal, " \t")) (text += word) += ' ';

    LineParser parser;
    for (std::string_view rest = text; !trimmed(rest).empty();) {
        rest.remove_prefix(rest.find_first_not_of(' '));
        const auto token = take_token(rest);
        if (!token) return {{}, {}, refusal_of(rest)};
        std::visit(parser, *token);

        if (const auto* keyword = std::get_if<Keyword>(&*token);
            keyword && *keyword == Keyword::save) {
            std::string read = text.substr(0, text.size() - rest.size());
            std::erase(read, ' ');
            TypedLine parsed = std::move(parser).finish();
            parsed.file = after(line, length_of(read));
            return parsed;
        }
    }
    return std::move(parser).finish();
}

}  // namespace smartmaze::cli

#include "view/text/adventure_text.hpp"

#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string garden_tip(const GameState& state, int level) {
    const auto key = [&](Action action) { return key_for(action, state.settings().keymap); };
    if (state.scanning())
        return level == 1 ? tr("The exits are offered in turn. Pick one with your switch.") : "";

    switch (level) {
    case 1: return tr("Walk to the star with the arrow keys, and fetch the ball on the way.");
    case 2:
        return tr(
            "Listen! Wind sings from each open way, high for up and low for down. A ball jingles.");
    case 3:
        return tr(
            "Listen! You hear a drip at a junction, and a drum at a dead end. {0} takes back a "
            "move.",
            key(Action::undo_move));
    case 4:
        return tr("To run round the corners to the next junction, try {0} or {1}.",
                  key(Action::drift_up), key(Action::drift_down));
    case 5:
        return tr("Lost? {0} jumps back to a way that you have not tried.",
                  key(Action::last_junction));
    case 6:
        return tr(
            "{0} says where you and the star are, and {1} where the nearest ball is. They count "
            "straight through the hedges.",
            key(Action::where), key(Action::where_ball));
    case 7: return tr("If you are stuck, {0} gives a hint. It costs no star.", key(Action::hint));
    case 8:
        return tr(
            "{0} takes you inside the maze, and out again. Inside, {1} walks on, and the view "
            "turns at corners for you.",
            key(Action::first_person), key(Action::up));
    case 9:
        return tr("{0} opens the world map, where you can choose who to walk as.",
                  key(Action::world_map));
    default: return tr("To learn more keys, press {0} and then any key.", key(Action::key_help));
    }
}

std::string rule_of(PieceKind kind) {
    return label_of(kind).help;
}

}  // namespace

WorldText text_of(World world) {
    switch (world) {
    case World::garden:
        return {tr("Garden"),
                tr("Last night the wind blew the stars out of the sky. The first ones fell in your "
                   "garden."),
                tr("The garden's stars are home. Far off, something glints in the castle."),
                tr("Birds and a breeze")};
    case World::castle:
        return {tr("Castle"),
                tr("The king found some stars and locked them away. Then he lost the keys."),
                tr("The king is sorry, and points north. More stars fell on the ice."),
                tr("Crackling torches")};
    case World::glacier:
        return {tr("Glacier"), tr("The stars have frozen fast to the glacier. Mind your feet!"),
                tr("A cold bee lands on your nose. Her hive is full of stars, she says."),
                tr("Howling wind")};
    case World::hive:
        return {tr("Hive"),
                tr("The bees took the stars for lamps, and now nobody can sleep. Every cell here "
                   "has six sides."),
                tr("The bees doze off. Their queen gives you a lantern for the caves."),
                tr("Humming bees")};
    case World::caves:
        return {
            tr("Caves"),
            tr("Some stars rolled deep underground. It is dark for everyone here, so listen well."),
            tr("The last tunnel ends at a great round wall. Someone inside is snoring."),
            tr("Dripping water")};
    case World::labyrinth:
        return {tr("Labyrinth"),
                tr("The minotaur has the last stars. He is fast, but not clever. Here sideways is "
                   "round the ring, and up is outward."),
                tr("He was only afraid of the dark. You hang the brightest star over his bed, and "
                   "the sky is whole again."),
                tr("Crickets")};
    case World::together:
        return {tr_in("the levels for two", "Together"),
                tr("Two friends are lost at the fair. Find each other!"),
                tr("Neither of you could have done it alone. The fireworks are for you both."),
                tr("Wind chimes")};
    }
    return {};
}

Label label_of(Character character) {
    switch (character) {
    case Character::rabbit: return {tr("Rabbit"), tr("White, with long ears and a squeak.")};
    case Character::cat: return {tr("Cat"), tr("Grey and striped, with a miaow.")};
    case Character::frog: return {tr("Frog"), tr("Green, with big eyes and a croak.")};
    case Character::penguin: return {tr("Penguin"), tr("Black and white, with a honk.")};
    case Character::owl: return {tr("Owl"), tr("Brown and wise, with a hoot.")};
    case Character::fox: return {tr("Fox"), tr("Orange, with a bushy tail and a yip.")};
    case Character::dragon: return {tr("Dragon"), tr("Purple, with wings and a small roar.")};
    }
    return {};
}

std::string name_of_level(int level) {
    // Translators: a world and the number of a level in it, as in "Castle 3".
    return tr_in("world and level", "{0} {1}", text_of(world_of(level).id).name,
                 place_in_world(level));
}

std::string name_of_player(const Settings& settings, std::size_t index) {
    const std::string& name = settings.players.at(index).name;
    return name.empty() ? tr("Player {0}", index + 1) : name;
}

std::string tip_for_level(const GameState& state) {
    const auto key = [&](Action action) { return key_for(action, state.settings().keymap); };
    const int level = state.level().value();
    const int place = place_in_world(level);

    switch (world_of(level).id) {
    case World::garden: return garden_tip(state, level);
    case World::castle:
        if (place == 2)
            return tr("{0} tells where the keys and the doors are.", key(Action::where_pieces));
        return place == 1 ? rule_of(PieceKind::key) : "";
    case World::glacier:
        return place == 1 ? rule_of(PieceKind::ice) : place == 3 ? rule_of(PieceKind::slope) : "";
    case World::hive:
        if (place == 2) return tr("To swap the gates back, step off the lever and on again.");
        return place == 1 ? rule_of(PieceKind::lever) : "";
    case World::caves:
        if (place == 2) return tr("To go back through a portal, step out of it and in again.");
        return place == 1 ? rule_of(PieceKind::portal) : "";
    case World::labyrinth:
        if (place == 5)
            return tr("The minotaur never takes the stairs, and stands still while you are away.");
        if (place == 6) return tr("The minotaur is too large for doors and gates.");
        return place <= 2 ? rule_of(PieceKind::minotaur) : "";
    case World::together: break;
    }
    if (state.maze().has(PieceKind::snake))
        return tr(
            "Snakes hide here, and hiss from their side. One of you wears the headphones, and the "
            "other reads the map. Talk!");
    if (place > 2) return {};
    const Character character = state.settings().player().character;
    return sentences({tr("{0} walks with the arrows, and {1} with {2} or a second gamepad.",
                         label_of(character).name, label_of(partner_of(character)).name,
                         listed({key(Action::partner_up), key(Action::partner_left),
                                 key(Action::partner_down), key(Action::partner_right)})),
                      rule_of(PieceKind::plate)});
}

std::string opening_of(int level) {
    return place_in_world(level) == 1 ? text_of(world_of(level).id).opening : "";
}

std::string introduce_level(const GameState& state) {
    return sentences({opening_of(state.level().value()), tip_for_level(state)});
}

std::string describe_stars(const Stars& stars) {
    return sentences({tr_count("{0} star!", "{0} stars!", static_cast<std::size_t>(stars.count())),
                      stars.has_every_ball ? "" : tr("Fetch every ball for another star."),
                      stars.is_near_par()
                          ? ""
                          : tr("Take at most {0} moves for another star; you took {1}.",
                               Stars::allowance(stars.par), stars.moves)});
}

std::string describe_outlook(const GameState& state) {
    const int level = state.level().value();
    if (place_in_world(level) < levels_in_a_world) return {};

    const AdventureProgress progress{state.scores.records};
    const bool is_next_shut = level < last_level_for_one && !progress.is_open(level + 1);
    return sentences(
        {text_of(world_of(level).id).ending, is_next_shut ? why_shut(progress, level + 1) : ""});
}

std::string describe_opened(const GameState& state) {
    const AdventureProgress progress{state.scores.records};
    const int before = state.scores.stars_before.value_or(progress.stars());
    std::vector<std::string> news;
    for (const World world : progress.worlds_opened_since(before))
        news.push_back(tr("A new world is open: {0}!", text_of(world).name));
    for (const Character character : progress.characters_opened_since(before))
        news.push_back(tr("A new friend waits on the world map: {0}!", label_of(character).name));
    return sentences(news);
}

std::string describe_character(const AdventureProgress& progress, Character character) {
    const auto stars = static_cast<std::size_t>(stars_to_open(character));
    if (progress.stars() >= stars_to_open(character)) return label_of(character).name;
    return tr_count("{1}, at {0} star", "{1}, at {0} stars", stars, label_of(character).name);
}

std::string describe_level(const AdventureProgress& progress, int level) {
    const auto stars = static_cast<std::size_t>(progress.stars_of(level));
    if (stars == 0) return tr("{0}, new", name_of_level(level));
    return tr_count("{1}, {0} star", "{1}, {0} stars", stars, name_of_level(level));
}

std::string why_shut(const AdventureProgress& progress, int level) {
    const World world = world_of(level).id;
    return progress.is_open(world) ? tr("Finish the levels before it first.")
                                   : as_sentence(describe_world(progress, world));
}

std::string describe_world(const AdventureProgress& progress, World world) {
    const std::string name = text_of(world).name;
    if (progress.is_open(world))
        return tr("{0}: {1} of {2} stars", name, progress.stars_in(world),
                  levels_in_a_world * Stars::most);

    const int lacking = world_of(first_level_of(world)).stars_to_open - progress.stars();
    return tr_count("{1} opens with {0} more star", "{1} opens with {0} more stars",
                    static_cast<std::size_t>(lacking), name);
}

}  // namespace smartmaze

#include "view/sound/cues.hpp"

#include "model/adventure/character.hpp"
#include "model/adventure/world.hpp"
#include "model/play/score.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

constexpr auto by_place = CueSpec::Direction::by_place;
constexpr auto by_note = CueSpec::Direction::by_note;
constexpr auto by_pitch = CueSpec::Direction::by_pitch;

constexpr auto cue_specs = std::to_array<CueSpec>({
    {Cue::way, 0, by_note, true},
    {Cue::stairs_up, 0, by_place, true},
    {Cue::stairs_down, 0, by_place, true},
    {Cue::gravel, -3},
    {Cue::leaves, -3},
    {Cue::snow, -3},
    {Cue::visited, -2},
    {Cue::junction, -2},
    {Cue::dead_end, -2},
    {Cue::bump, 0},
    {Cue::wall, -4, by_place, true},
    {Cue::path, -2, by_note, true},
    {Cue::solution, -3, by_pitch, true},
    {Cue::goal_nearby, -3, by_pitch},
    {Cue::beacon, 0, by_pitch},
    {Cue::ball_nearby, -4, by_pitch},
    {Cue::ball, 0},
    {Cue::pursuer_nearby, -2, by_pitch},
    {Cue::pursuer, 0, by_pitch},
    {Cue::pass, -1},
    {Cue::undo, -2},
    {Cue::goal, 1},
    {Cue::lost, 0},
    {Cue::tick, -2},
    {Cue::notice, 0},
    {Cue::building, -2},
    {Cue::flagstones, -3},
    {Cue::wax, -3},
    {Cue::puddles, -3},
    {Cue::key, 0, by_place, false, mark_names.size()},
    {Cue::key_nearby, -4, by_pitch},
    {Cue::door, 0, by_place, false, mark_names.size()},
    {Cue::locked, -1, by_place, false, mark_names.size()},
    {Cue::ice, -2},
    {Cue::slope, -1},
    {Cue::lever, 0, by_place, false, mark_names.size()},
    {Cue::gate, -1, by_place, false, mark_names.size()},
    {Cue::portal, 0, by_place, false, mark_names.size()},
    {Cue::plate, 0, by_place, false, mark_names.size()},
    {Cue::snake, 0, by_pitch, true},
    {Cue::tunnel, -2},
    {Cue::bridge, -2},
    {Cue::star, 0, by_place, false, Stars::most},
    {Cue::character, 0, by_place, false, character_names.size()},
    {Cue::ambience, -2, by_place, false, last_level / levels_in_a_world},
});
static_assert(is_in_order(cue_specs) && cue_specs.back().id == Cue::ambience);

}  // namespace

const CueSpec& spec_of(Cue cue) {
    return cue_specs.at(static_cast<std::size_t>(cue));
}

std::span<const CueSpec> all_cues() {
    return cue_specs;
}

Label label_of(Cue cue) {
    using enum Cue;
    switch (cue) {
    case way:
        return {tr_in("sound", "Open"),
                tr("Wind sings in each opening. Up or ahead is high, and down or behind is low. "
                   "Left is hollow, and right is reedy.")};
    case stairs_up: return {tr_in("sound", "Stairs up"), tr("Three wooden notes that rise.")};
    case stairs_down: return {tr_in("sound", "Stairs down"), tr("Three wooden notes that fall.")};
    case gravel:
        return {tr_in("sound", "New, on gravel"), tr("A cell that is new to you crunches.")};
    case leaves:
        return {tr_in("sound", "New, on leaves"), tr("A new cell on the second floor rustles.")};
    case snow: return {tr_in("sound", "New, on snow"), tr("A new cell on the third floor creaks.")};
    case visited:
        return {tr_in("sound", "Visited"), tr("Where you have been, you walk on wooden boards.")};
    case junction:
        return {tr_in("sound", "Junction"), tr("A drop of water: there is a choice to make.")};
    case dead_end: return {tr_in("sound", "Dead end"), tr("Two falling drumbeats: go back.")};
    case bump: return {tr_in("sound", "Bump"), tr("A thud: you walked into a wall.")};
    case wall: return {tr_in("sound", "Wall"), tr("A tap on stone, as you listen to that side.")};
    case path:
        return {tr_in("sound", "Path"),
                tr("After a drift, a harp retraces it turn by turn, on the notes of the wind.")};
    case solution:
        return {tr_in("sound", "Solution"),
                tr("While the solution is shown, a bird calls from the way to go.")};
    case goal_nearby:
        return {tr_in("sound", "Goal near"),
                tr("A bell rings down the corridor that leads to the goal.")};
    case beacon:
        return {tr_in("sound", "Beacon"),
                tr("One stroke of the bell, straight through the walls.")};
    case ball_nearby:
        return {tr_in("sound", "Ball near"), tr("It jingles down the corridor that leads to it.")};
    case ball: return {tr_in("sound", "Ball fetched"), tr("A quick run up a harp.")};
    case pursuer_nearby:
        return {tr_in("sound", "Pursuer near"),
                tr("It growls, louder as it gains on you. So does the minotaur.")};
    case pursuer: return {tr_in("sound", "Pursuer's step"), tr("A heavy foot and a chain.")};
    case pass: return {tr_in("sound", "Whoosh"), tr("You went through a wall, or teleported.")};
    case undo: return {tr_in("sound", "Step back"), tr("A string plucked backwards.")};
    case goal: return {tr_in("sound", "Finished"), tr("A peal of bells.")};
    case lost: return {tr_in("sound", "Lost"), tr("Strings that fall: caught, or out of time.")};
    case tick: return {tr_in("sound", "Tick"), tr("The last seconds, or your turn.")};
    case notice: return {tr_in("sound", "Chime"), tr("The game is waiting for you.")};
    case building: return {tr_in("sound", "Building"), tr("Hammers, while a maze is built.")};
    case flagstones:
        return {tr_in("sound", "New, on stone"), tr("A new cell in the Castle clacks.")};
    case wax: return {tr_in("sound", "New, on wax"), tr("A new cell in the Hive squelches.")};
    case puddles: return {tr_in("sound", "New, in water"), tr("A new cell in the Caves splashes.")};
    case key:
        return {tr_in("sound", "Key"), tr("A jangle and a tune. Each mark has its own, and all its "
                                          "pieces play it: sun, moon, heart, leaf.")};
    case key_nearby:
        return {tr_in("sound", "Key near"), tr("It clinks down the corridor that leads to it.")};
    case door: return {tr_in("sound", "Door"), tr("A hinge creaks.")};
    case locked: return {tr_in("sound", "Locked"), tr("A door or a gate that is shut rattles.")};
    case ice: return {tr_in("sound", "Ice"), tr("The scrape of a skate.")};
    case slope: return {tr_in("sound", "Slope"), tr("A whistle that slides down.")};
    case lever: return {tr_in("sound", "Lever"), tr("A ratchet.")};
    case gate: return {tr_in("sound", "Gate"), tr("The bars of an open gate ring.")};
    case portal: return {tr_in("sound", "Portal"), tr("A shimmer that rises.")};
    case plate: return {tr_in("sound", "Plate"), tr("A stone sinks under you.")};
    case snake: return {tr_in("sound", "Hiss"), tr("A snake lies that way. Do not go there.")};
    case tunnel:
        return {tr_in("sound", "Tunnel"), tr("A hollow hum, as you go under another passage.")};
    case bridge:
        return {tr_in("sound", "Bridge"), tr("Ropes creak, as you go over another passage.")};
    case star: return {tr_in("sound", "Star"), tr("One chime for each star that you have won.")};
    case character: return {tr_in("sound", "Cheer"), tr("Each character has its own call.")};
    case ambience:
        return {tr_in("sound", "All around"), tr("Each world has its own quiet sounds.")};
    }
    return {};
}

std::string caption_of(std::span<const Sound> sounds) {
    constexpr std::size_t most_details = 6;
    std::vector<std::string> captions;
    while (!sounds.empty()) {
        const Cue cue = sounds.front().cue;
        std::vector<std::string> details;
        for (; !sounds.empty() && sounds.front().cue == cue; sounds = sounds.subspan(1)) {
            if (details.size() < most_details) details.push_back(sounds.front().detail);
        }
        const std::string name = label_of(cue).name;
        const std::string all = listed(details);
        captions.push_back(all.empty() ? as_sentence(name) : tr("{0}: {1}.", name, all));
    }
    return sentences(captions);
}

}  // namespace smartmaze

#include "view/sound/sound_lessons.hpp"

#include "view/sound/game_sounds.hpp"
#include "view/text/direction_names.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

/// The cue from each of these ways in turn.
Sounds from_each(Cue cue, std::initializer_list<Bearing> ways, Millis gap) {
    Sounds sounds;
    for (const Bearing way : ways) {
        const Millis delay = gap * std::ssize(sounds);
        sounds.push_back({cue, way, delay, 1, screen_word(way)});
    }
    return sounds;
}

void add_ways(std::vector<SoundLesson>& lessons) {
    const Label label = label_of(Cue::way);
    for (const Bearing way : {0, 90, 180, 270, 45, 135, 225, 315}) {
        lessons.push_back({{tr("{0}: {1}", label.name, screen_word(way)), label.help},
                           from_each(Cue::way, {way}, {})});
    }

    Sounds loud_then_soft = from_each(Cue::way, {90, 90}, Millis{400});
    loud_then_soft.back().strength = strength_of_tried_way;
    lessons.push_back({{tr("An untried way, then a tried one"),
                        tr("A way to where you have been is softer, and comes later.")},
                       loud_then_soft});
}

void add_echoes(std::vector<SoundLesson>& lessons) {
    lessons.push_back({{tr("A long corridor"), tr("Your step comes back from its far end.")},
                       {{.cue = Cue::gravel, .echo = {.corridor = 10}}}});
    lessons.push_back({{tr("A room"), tr("Your step rings all round you.")},
                       {{.cue = Cue::gravel, .echo = {.room = 8}}}});
}

}  // namespace

std::vector<SoundLesson> sound_lessons() {
    std::vector<SoundLesson> lessons;
    for (const CueSpec& spec : all_cues()) {
        const Label label = label_of(spec.id);
        if (spec.id == Cue::way) {
            add_ways(lessons);
        } else if (spec.id == Cue::stairs_up || spec.id == Cue::stairs_down) {
            lessons.push_back({label, {{spec.id, spec.id == Cue::stairs_up ? 0 : 180}}});
        } else if (spec.id == Cue::path) {
            add_echoes(lessons);
            lessons.push_back({label, from_each(spec.id, {90, 180, 90, 0, 270}, path_gap)});
        } else if (spec.direction == CueSpec::Direction::by_pitch) {
            const std::string order = tr("Here from above, the right, below and the left.");
            lessons.push_back({{label.name, sentences({label.help, order})},
                               from_each(spec.id, {0, 90, 180, 270}, Millis{1200})});
        } else {
            SoundLesson& lesson = lessons.emplace_back(SoundLesson{label, {}});
            const Millis gap{spec.id == Cue::ambience ? 5000 : 900};
            for (std::size_t i = 0; i < spec.variants; ++i)
                lesson.sounds.push_back(
                    {.cue = spec.id, .delay = gap * static_cast<int>(i), .variant = i});
        }
    }
    return lessons;
}

}  // namespace smartmaze

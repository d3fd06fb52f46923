#include "view/sound/spatializer.hpp"

#include <AL/alext.h>
#include <AL/efx.h>
#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace smartmaze {
namespace {

constexpr Seed takes_of_a_clip = 4;

/// Makes a context this thread's own for a while, since a program can have several.
class CurrentContext {
public:
    explicit CurrentContext(ALCcontext* context) { alcSetThreadContext(context); }
    ~CurrentContext() { alcSetThreadContext(nullptr); }
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;
};

bool has_echo(Space space) {
    return space.corridor >= 4 || space.room >= 2;
}

bool is_description(const Sound& sound) {
    return spec_of(sound.cue).is_description;
}

}  // namespace

Spatializer::Spatializer(SoundOutput output)
    : output_{output}, device_{alcLoopbackOpenDeviceSOFT(nullptr)} {
    // clang-format off
    const std::array<ALCint, 11> attributes{
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_FREQUENCY, sample_rate,
        ALC_HRTF_SOFT, output == SoundOutput::headphones ? ALC_TRUE : ALC_FALSE,
        ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE,
        0};
    // clang-format on
    if (device_ != nullptr) context_ = alcCreateContext(device_, attributes.data());
    if (context_ == nullptr) {
        alcCloseDevice(device_);
        throw std::bad_alloc{};  // it opens no hardware, so nothing else can be lacking
    }

    const CurrentContext current{context_};
    alDistanceModel(AL_NONE);
    for (Source& source : sources_) alGenSources(1, &source.id);
    alGenAuxiliaryEffectSlots(1, &reverb_slot_);
    alGenEffects(1, &reverb_);
    alEffecti(reverb_, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
}

Spatializer::~Spatializer() {
    {
        const CurrentContext current{context_};
        for (const Source& source : sources_) alDeleteSources(1, &source.id);
        for (const auto& [id, buffer] : buffers_) alDeleteBuffers(1, &buffer);
        alDeleteAuxiliaryEffectSlots(1, &reverb_slot_);
        alDeleteEffects(1, &reverb_);
    }
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

void Spatializer::play(std::span<const Sound> sounds) {
    const CurrentContext current{context_};
    std::vector<Placed> placed;
    for (const Sound& sound : sounds) {
        Seed& take = last_takes_[sound.cue];
        take = (take + 1 + random_.below(takes_of_a_clip - 1)) % takes_of_a_clip;
        // A long clip that is seldom heard is not worth making four times.
        placed.push_back(place(sound, spec_of(sound.cue).variants > 1 ? 0 : take));
    }

    const std::lock_guard lock{mutex_};
    if (std::ranges::any_of(sounds, is_description)) {
        waiting_.clear();
        for (Source& source : sources_) {
            if (source.playing.ends > now_ && is_description(source.playing.sound)) fade(source);
        }
    }
    for (Placed& each : placed) {
        each.starts += now_;
        each.ends += now_;
        waiting_.push_back(std::move(each));
    }
}

void Spatializer::cut_off() {
    const CurrentContext current{context_};
    const std::lock_guard lock{mutex_};
    waiting_.clear();
    for (Source& source : sources_) {
        if (!source.is_loop) fade(source);
    }
}

void Spatializer::loop(std::span<const Sound> sounds) {
    const CurrentContext current{context_};
    std::vector<Placed> wanted;
    for (const Sound& sound : sounds) wanted.push_back(place(sound, 0));

    // One that is sounding already moves, and does not begin again.
    const std::lock_guard lock{mutex_};
    for (Source& source : sources_) {
        if (!source.is_loop) continue;
        const auto same = std::ranges::find(wanted, source.playing.buffer, &Placed::buffer);
        if (same == wanted.end()) {
            fade(source);
        } else {
            aim(source, *same);
            wanted.erase(same);
        }
    }
    for (const Placed& placed : wanted) start(placed, true);
}

void Spatializer::prepare() {
    const CurrentContext current{context_};
    for (Seed take = 0; take < takes_of_a_clip; ++take) {
        for (const Cue cue : {Cue::gravel, Cue::visited, Cue::junction, Cue::dead_end, Cue::bump})
            place({cue}, take);
        for (const Bearing way : {0, 90, 180, 270}) place({Cue::way, way}, take);
    }
}

void Spatializer::render(std::span<float> samples) {
    // Sounds start, and fades end, only between blocks.
    constexpr std::size_t longest_block = sample_rate / 200;
    const CurrentContext current{context_};
    const std::lock_guard lock{mutex_};

    while (!samples.empty()) {
        std::erase_if(waiting_, [this](const Placed& placed) {
            if (placed.starts <= now_) start(placed, false);
            return placed.starts <= now_;
        });

        const std::size_t frames = std::min(samples.size() / channels, longest_block);
        alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(frames));
        samples = samples.subspan(frames * channels);
        now_ += static_cast<std::int64_t>(frames);

        for (Source& source : sources_) {
            if (std::exchange(source.is_fading, false)) alSourceStop(source.id);
        }
    }
}

bool Spatializer::is_busy() const {
    const std::lock_guard lock{mutex_};
    return !waiting_.empty() || std::ranges::any_of(sources_, [this](const Source& source) {
        return !source.is_loop && source.playing.ends > now_;
    });
}

Spatializer::Placed Spatializer::place(const Sound& sound, Seed take) {
    ClipId id{.cue = sound.cue, .take = take, .variant = sound.variant};
    Placed placed{sound};
    const std::size_t eighth = eighth_of(sound.from.value_or(0));
    const CueSpec::Direction direction = spec_of(sound.cue).direction;

    if (direction == CueSpec::Direction::by_note) id.eighth = eighth;
    if (direction == CueSpec::Direction::by_pitch && sound.from) {
        constexpr std::array<float, 8> pitches{4 / 3.F, 4 / 3.F, 1, 0.75F,
                                               0.75F,   0.75F,   1, 4 / 3.F};
        constexpr std::array<int, 8> beats{1, 3, 3, 3, 1, 2, 2, 2};
        placed.pitch = pitches.at(eighth);
        if (output_ == SoundOutput::mono) id.beats = beats.at(eighth);
    }

    placed.buffer = buffer_of(id);
    ALint bytes = 0;
    alGetBufferi(placed.buffer, AL_SIZE, &bytes);
    placed.starts = sound.delay.count() * sample_rate / 1000;
    placed.ends =
        placed.starts + std::lround(static_cast<float>(bytes) / sizeof(float) / placed.pitch);
    return placed;
}

ALuint Spatializer::buffer_of(const ClipId& id) {
    ALuint& buffer = buffers_[id];
    if (buffer != 0) return buffer;

    const Clip clip = synthesize(id);
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, clip.data(),
                 static_cast<ALsizei>(clip.size() * sizeof(float)), sample_rate);
    return buffer;
}

void Spatializer::start(const Placed& placed, bool is_loop) {
    // A source that is silent, or else the one that has least left to play.
    Source& source = *std::ranges::min_element(sources_, {}, [](const Source& each) {
        return std::tuple{each.is_loop, each.is_fading, each.playing.ends};
    });
    source.is_loop = is_loop;
    source.is_fading = false;

    const bool echoes = has_echo(placed.sound.echo);
    if (echoes) set_echo(placed.sound.echo);
    alSourceStop(source.id);
    alSourcei(source.id, AL_BUFFER, static_cast<ALint>(placed.buffer));
    alSourcei(source.id, AL_LOOPING, is_loop ? AL_TRUE : AL_FALSE);
    alSource3i(source.id, AL_AUXILIARY_SEND_FILTER,
               echoes ? static_cast<ALint>(reverb_slot_) : AL_EFFECTSLOT_NULL, 0, AL_FILTER_NULL);
    aim(source, placed);
    alSourcePlay(source.id);
}

void Spatializer::aim(Source& source, const Placed& placed) const {
    source.playing = placed;
    alSourcef(source.id, AL_GAIN, static_cast<float>(placed.sound.strength));
    alSourcef(source.id, AL_PITCH, placed.pitch);

    // The listener faces along -z, as the top of the map lies along -y.
    const bool is_mono = output_ == SoundOutput::mono;
    const Position way = unit_towards(is_mono ? 0 : placed.sound.from.value_or(0));
    const bool is_below = !placed.sound.from && output_ == SoundOutput::headphones;
    alSource3f(source.id, AL_POSITION, static_cast<float>(way.x), is_below ? -0.7F : 0,
               static_cast<float>(way.y));
}

/// Stopping at once would click. OpenAL spreads a change of gain over the next block.
void Spatializer::fade(Source& source) {
    alSourcef(source.id, AL_GAIN, 0);
    source = {.id = source.id, .is_fading = true};
}

/// A corridor throws back one slap, later from farther off. A room rings, longer if it is large.
void Spatializer::set_echo(Space space) {
    if (std::exchange(echo_, space) == space) return;

    const bool is_room = space.room >= 2;
    const auto size =
        static_cast<float>(is_room ? std::min<std::size_t>(space.room, 12) : space.corridor);
    alEffectf(reverb_, AL_REVERB_DECAY_TIME, is_room ? 0.9F + size * 0.12F : 0.4F + size * 0.05F);
    alEffectf(reverb_, AL_REVERB_DIFFUSION, is_room ? 1 : 0.3F);
    alEffectf(reverb_, AL_REVERB_REFLECTIONS_DELAY, is_room ? 0.02F : 0.03F + size * 0.012F);
    alEffectf(reverb_, AL_REVERB_REFLECTIONS_GAIN, is_room ? 0.4F : 1.4F);
    alEffectf(reverb_, AL_REVERB_LATE_REVERB_GAIN, is_room ? 2.2F : 1);
    alAuxiliaryEffectSloti(reverb_slot_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb_));
}

}  // namespace smartmaze

#pragma once

#include <AL/al.h>
#include <AL/alc.h>
#include <map>
#include <memory>
#include <mutex>

#include "model/settings/setting.hpp"
#include "view/sound/cue_clips.hpp"

namespace smartmaze {

/// Places sounds round the listener with OpenAL Soft, which renders them to memory: binaurally for
/// headphones, and with an echo where a sound has one. One thread may render while one other plays.
class Spatializer {
public:
    explicit Spatializer(SoundOutput output);
    ~Spatializer();
    Spatializer(const Spatializer&) = delete;
    Spatializer& operator=(const Spatializer&) = delete;

    /// Starts each after its delay. If any describes a cell, earlier descriptions are cut off.
    void play(std::span<const Sound> sounds);
    /// Ends all that play() has started.
    void cut_off();
    /// From now on these sound continuously, and no others do.
    void loop(std::span<const Sound> sounds);
    /// Makes the clips that a walk needs, so that the first steps need not wait for them.
    void prepare();

    /// The next samples, left and right in turn.
    void render(std::span<float> samples);
    /// Whether a sound is playing or due, apart from the loops.
    bool is_busy() const;

private:
    /// A sound that is ready for a source.
    struct Placed {
        Sound sound{};
        ALuint buffer = 0;
        float pitch = 1;
        std::int64_t starts = 0;  ///< In frames since the first.
        std::int64_t ends = 0;
    };

    struct Source {
        ALuint id = 0;
        Placed playing{};
        bool is_loop = false;
        bool is_fading = false;
    };

    Placed place(const Sound& sound, Seed take);
    ALuint buffer_of(const ClipId& id);
    void start(const Placed& placed, bool is_loop);
    void aim(Source& source, const Placed& placed) const;
    static void fade(Source& source);
    void set_echo(Space space);

    const SoundOutput output_;
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
    ALuint reverb_ = 0;
    ALuint reverb_slot_ = 0;

    // For the thread that plays.
    std::map<ClipId, ALuint> buffers_;
    std::map<Cue, Seed> last_takes_;
    Random random_{0};

    mutable std::mutex mutex_;  ///< Guards the rest.
    std::array<Source, 24> sources_;
    std::vector<Placed> waiting_;
    Space echo_;
    std::int64_t now_ = 0;
};

}  // namespace smartmaze

#pragma once

#include <miniaudio.h>
#include <filesystem>
#include <memory>

#include "view/sound/built_in_music.hpp"

namespace smartmaze {

/// One sound in an engine, stopped until it is started. miniaudio keeps pointers into it, so it
/// never moves.
class PlayingSound {
public:
    PlayingSound(ma_engine& engine, std::vector<float> samples);
    PlayingSound(ma_engine& engine, Tune tune);

    /// Streams the file, and loops it.
    PlayingSound(ma_engine& engine, const std::filesystem::path& file);

    ~PlayingSound();
    PlayingSound(const PlayingSound&) = delete;
    PlayingSound& operator=(const PlayingSound&) = delete;

    /// Any thread may call it.
    void set_volume(float volume);

    void set_playing(bool playing);
    bool is_over() const;

private:
    /// miniaudio's handle is the address of the first member.
    struct TuneSource {
        ma_data_source_base base{};
        Tune* tune = nullptr;
    };

    void open(ma_engine& engine, ma_data_source* source);

    std::vector<float> samples_;
    ma_audio_buffer_ref buffer_{};
    std::unique_ptr<Tune> tune_;
    TuneSource tune_source_;
    ma_sound sound_{};
    bool ready_ = false;
};

}  // namespace smartmaze

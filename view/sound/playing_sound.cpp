#include "view/sound/playing_sound.hpp"

#include "view/sound/mixer.hpp"

namespace smartmaze {
namespace {

constexpr ma_uint32 plain = MA_SOUND_FLAG_NO_SPATIALIZATION | MA_SOUND_FLAG_NO_PITCH;

// Windows needs the wide functions for a path, and Linux the narrow ones.

void name_file(ma_sound_config& config, const auto* path) {
    if constexpr (std::is_same_v<decltype(path), const wchar_t*>) {
        config.pFilePathW = path;
    } else {
        config.pFilePath = path;
    }
}

ma_result open_decoder(const auto* path, ma_decoder& decoder) {
    const ma_decoder_config config = ma_decoder_config_init(ma_format_f32, channels, sample_rate);
    if constexpr (std::is_same_v<decltype(path), const wchar_t*>) {
        return ma_decoder_init_file_w(path, &config, &decoder);
    } else {
        return ma_decoder_init_file(path, &config, &decoder);
    }
}

ma_result tune_format(ma_data_source* /*source*/, ma_format* format, ma_uint32* count,
                      ma_uint32* rate, ma_channel* map, std::size_t map_size) {
    *format = ma_format_f32;
    *count = channels;
    *rate = sample_rate;
    ma_channel_map_init_standard(ma_standard_channel_map_default, map, map_size, channels);
    return MA_SUCCESS;
}

}  // namespace

bool is_music(const std::filesystem::path& file) {
    ma_decoder decoder;
    if (open_decoder(file.c_str(), decoder) != MA_SUCCESS) return false;

    std::array<float, channels * 256> samples{};
    ma_uint64 frames = 0;
    ma_decoder_read_pcm_frames(&decoder, samples.data(), samples.size() / channels, &frames);
    ma_decoder_uninit(&decoder);
    return frames > 0;
}

PlayingSound::PlayingSound(ma_engine& engine, std::vector<float> samples)
    : samples_{std::move(samples)} {
    ma_audio_buffer_ref_init(ma_format_f32, channels, samples_.data(), samples_.size() / channels,
                             &buffer_);
    buffer_.sampleRate = sample_rate;
    open(engine, &buffer_);
}

PlayingSound::PlayingSound(ma_engine& engine, Tune tune)
    : tune_{std::make_unique<Tune>(std::move(tune))} {
    static constexpr auto read = [](ma_data_source* source, void* out, ma_uint64 frames,
                                    ma_uint64* given) {
        static_cast<TuneSource*>(source)->tune->render(
            {static_cast<float*>(out), frames * channels});
        *given = frames;
        return MA_SUCCESS;
    };
    static constexpr ma_data_source_vtable functions{
        read, nullptr, tune_format, nullptr, nullptr, nullptr, 0};

    ma_data_source_config config = ma_data_source_config_init();
    config.vtable = &functions;
    ma_data_source_init(&config, &tune_source_.base);
    tune_source_.tune = tune_.get();
    open(engine, &tune_source_);
}

PlayingSound::PlayingSound(ma_engine& engine, const std::filesystem::path& file) {
    if (!is_music(file)) return;  // miniaudio leaks a stream that fails to open

    ma_sound_config config = ma_sound_config_init_2(&engine);
    name_file(config, file.c_str());

    // To learn an MP3's length it would read all of it, and this call would wait for that.
    config.flags =
        plain | MA_SOUND_FLAG_STREAM | MA_SOUND_FLAG_LOOPING | MA_SOUND_FLAG_UNKNOWN_LENGTH;
    ready_ = ma_sound_init_ex(&engine, &config, &sound_) == MA_SUCCESS;
}

PlayingSound::~PlayingSound() {
    if (ready_) ma_sound_uninit(&sound_);
}

void PlayingSound::set_volume(float volume) {
    if (ready_) ma_sound_set_volume(&sound_, volume);
}

void PlayingSound::set_playing(bool playing) {
    if (ready_) playing ? ma_sound_start(&sound_) : ma_sound_stop(&sound_);
}

bool PlayingSound::is_over() const {
    return !ready_ || ma_sound_at_end(&sound_) != 0;
}

void PlayingSound::open(ma_engine& engine, ma_data_source* source) {
    ready_ = ma_sound_init_from_data_source(&engine, source, plain, nullptr, &sound_) == MA_SUCCESS;
}

}  // namespace smartmaze

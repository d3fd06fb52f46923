#include <speech-dispatcher/libspeechd.h>
#include <cstdlib>
#include <string_view>

#include "view/speech/speech_engine.hpp"

namespace smartmaze {
namespace {

std::string_view without_region(std::string_view language) {
    const std::string_view code = language.substr(0, language.find_first_of("-_"));
    return code == "cmn" ? "zh" : code;  // eSpeak NG names Mandarin by its own code
}

class SpeechDispatcher : public SpeechEngine {
public:
    explicit SpeechDispatcher(SPDConnection* connection) : connection_{connection} {
        spd_set_data_mode(connection_, SPD_DATA_TEXT);  // and never SSML
    }
    ~SpeechDispatcher() override { spd_close(connection_); }
    SpeechDispatcher(const SpeechDispatcher&) = delete;
    SpeechDispatcher& operator=(const SpeechDispatcher&) = delete;

    bool choose_voice(std::string_view language) {
        SPDVoice** const voices = spd_list_synthesis_voices(connection_);
        if (voices == nullptr) return false;

        SPDVoice** voice = voices;
        while (*voice != nullptr && without_region((*voice)->language) != without_region(language))
            ++voice;

        // By language alone, so that the person's own choice among its voices holds.
        const std::string code{*voice != nullptr ? (*voice)->language : ""};
        free_spd_voices(voices);
        return !code.empty() &&
               spd_set_language(connection_, code.substr(0, code.find('-')).c_str()) == 0;
    }

    void stop() override { spd_cancel(connection_); }

    bool speak(const std::string& text, int rate) override {
        spd_set_voice_rate(connection_, (rate - 50) * 2);
        return spd_say(connection_, SPD_MESSAGE, text.c_str()) >= 0;
    }

private:
    SPDConnection* connection_;
};

}  // namespace

std::unique_ptr<SpeechEngine> SpeechEngine::open(const std::string& language) {
    char* error = nullptr;
    SPDConnection* const connection =
        spd_open2("smartmaze", nullptr, nullptr, SPD_MODE_SINGLE, nullptr, 1, &error);
    std::free(error);
    if (connection == nullptr) return nullptr;

    auto engine = std::make_unique<SpeechDispatcher>(connection);
    return engine->choose_voice(language) ? std::move(engine) : nullptr;
}

}  // namespace smartmaze

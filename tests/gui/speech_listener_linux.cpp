#include <atspi/atspi.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "tests/gui/speech_listener.hpp"

namespace smartmaze::test {
namespace {

constexpr std::array event_types{"object:state-changed:focused",
                                 "object:property-change:accessible-name"};

std::string take(gchar* text) {
    std::string copy = text == nullptr ? "" : text;
    g_free(text);
    return copy;
}

void on_event(AtspiEvent* event, void* listener) {
    auto& events = static_cast<SpeechListener*>(listener)->events;
    const bool is_focus = std::string_view{event->type} == event_types[0];

    atspi_accessible_clear_cache(event->source);
    const std::string description = take(atspi_accessible_get_description(event->source, nullptr));
    if (is_focus && event->detail1 != 0) {
        events.push_back({take(atspi_accessible_get_name(event->source, nullptr)), description});
    }
    if (!is_focus && atspi_accessible_get_role(event->source, nullptr) == ATSPI_ROLE_DRAWING_AREA) {
        events.push_back({g_value_get_string(&event->any_data), description});
    }
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

}  // namespace

struct SpeechListener::Platform {
    AtspiEventListener* listener = nullptr;
    pid_t process = 0;
};

SpeechListener::SpeechListener(const std::string& program, const std::string& language,
                               const std::string& data_folder)
    : platform_{std::make_unique<Platform>()} {
    atspi_init();
    platform_->listener = atspi_event_listener_new(on_event, this, nullptr);
    for (const char* type : event_types)
        atspi_event_listener_register(platform_->listener, type, nullptr);

    setenv("SMARTMAZE_DATA", data_folder.c_str(), 1);
    std::array<std::string, 3> words{program, "--lang", language};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(),
                                         nullptr};
    if (posix_spawn(&platform_->process, program.c_str(), nullptr, nullptr, arguments.data(),
                    environ) != 0) {
        throw std::runtime_error{"cannot start " + program};
    }
}

SpeechListener::~SpeechListener() {
    for (const char* type : event_types)
        atspi_event_listener_deregister(platform_->listener, type, nullptr);
    g_object_unref(platform_->listener);
    kill(platform_->process, SIGKILL);
    waitpid(platform_->process, nullptr, 0);
}

void SpeechListener::poll() {
    while (g_main_context_iteration(nullptr, FALSE) != 0) continue;
    g_usleep(5000);
}

}  // namespace smartmaze::test

#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/filename.h>
#include <wx/stdpaths.h>
#include <wx/utils.h>

#include "app/desktop/game_window.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {
namespace {

std::string data_folder() {
    if (wxString chosen; wxGetEnv("SMARTMAZE_DATA", &chosen)) return chosen.utf8_string();

    wxStandardPaths& paths = wxStandardPaths::Get();
    paths.SetFileLayout(wxStandardPaths::FileLayout_XDG);
    return wxFileName{paths.GetUserConfigDir(), "SmartMaze"}.GetFullPath().utf8_string();
}

}  // namespace

class Application : public wxApp {
public:
    bool OnInit() override {
        SetAppName("SmartMaze");
        use_language(Language::system);
        if (!wxApp::OnInit()) return false;

        launch_.data_folder = data_folder();
        game_window_.emplace(launch_);

        Bind(wxEVT_QUERY_END_SESSION, [this](wxCloseEvent& event) {
            if (!game_window_->game().may_end_session() && event.CanVeto()) event.Veto();
        });
        // wxWidgets would go on to delete any open dialog, which is on the stack.
        Bind(wxEVT_END_SESSION, [this](wxCloseEvent&) {
            game_window_->game().end_session();
            std::_Exit(0);
        });
        return true;
    }

    /// The game catches its own exceptions, so this one came from painting or from a control.
    bool OnExceptionInMainLoop() override {
        try {
            throw;
        } catch (const std::exception& thrown) {
            if (game_window_) game_window_->window().present({explain(error_from(thrown)), {}});
        }
        return true;
    }

    int OnExit() override {
        game_window_.reset();  // its threads need the application object until they stop
        return wxApp::OnExit();
    }

    void OnInitCmdLine(wxCmdLineParser& parser) override {
        parser.SetSwitchChars("-");
        parser.AddSwitch("h", "help", wx(tr("Show this help")), wxCMD_LINE_OPTION_HELP);
        parser.AddLongOption("lang",
                             wx(listed({language_names.begin() + 1, language_names.end()})));
        parser.AddLongSwitch("voice", wx(tr("Speak with the game's own voice")));
        parser.AddParam("FILE", wxCMD_LINE_VAL_STRING, wxCMD_LINE_PARAM_OPTIONAL);
    }

    bool OnCmdLineParsed(wxCmdLineParser& parser) override {
        if (parser.GetParamCount() > 0)
            launch_.file = wxFileName{parser.GetParam()}.GetAbsolutePath().utf8_string();
        launch_.with_voice = parser.Found("voice");
        wxString name;
        if (!parser.Found("lang", &name)) return true;
        launch_.language = named<Language>(name.utf8_string(), language_names);
        return launch_.language || OnCmdLineError(parser);
    }

    // wxWidgets would end with status 255 for both.
    bool OnCmdLineHelp(wxCmdLineParser& parser) override { exit_with_usage(parser, 0); }
    bool OnCmdLineError(wxCmdLineParser& parser) override { exit_with_usage(parser, 2); }

private:
    [[noreturn]] static void exit_with_usage(const wxCmdLineParser& parser, int status) {
        parser.Usage();
        std::exit(status);
    }

    GameWindow::Launch launch_;
    std::optional<GameWindow> game_window_;
};

}  // namespace smartmaze

wxIMPLEMENT_APP_NO_MAIN(smartmaze::Application);

#include "view/window/window_presenter.hpp"

#include <wx/clipbrd.h>
#include <wx/dcmemory.h>
#include <wx/filedlg.h>
#include <wx/filename.h>

#include "model/limits.hpp"
#include "view/canvas/wx_image.hpp"
#include "view/dialogs/dialog.hpp"
#include "view/painting/raster.hpp"
#include "view/text/translate.hpp"
#include "view/window/maze_canvas.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

WindowPresenter::WindowPresenter(MainWindow& window, const GameState& state, IntentHandler report)
    : window_{window}, state_{state}, report_{std::move(report)}, window_if_alive_{&window} {}

void WindowPresenter::perform(Action action) {
    constexpr double zoom_step = 1.25;

    switch (action) {
    case Action::zoom_in: return window_.canvas().zoom(zoom_step);
    case Action::zoom_out: return window_.canvas().zoom(1 / zoom_step);
    case Action::fit: return window_.canvas().show_whole();
    case Action::switch_pane: return window_.switch_pane();
    case Action::quit: return window_.CallAfter([this] { window_.Close(); });
    case Action::explain: return explain_focus(&window_);
    case Action::log: return show_log(context());
    case Action::manual: return show_manual(context());
    case Action::learn_sounds: return show_sound_lessons(context(), report_);
    case Action::about: return show_about(context());
    case Action::preferences: return show_preferences(context(), report_);
    case Action::room_rules: return show_room_rules(context(), report_);
    case Action::picture_and_music: return show_media_dialog(context(), report_);
    case Action::score: return show_score(context());
    case Action::edit_keys: return show_key_editor(context(), report_);
    default: return;
    }
}

void WindowPresenter::dismiss_dialogs() {
    // One at a time, since a modal loop cannot end before those inside it.
    auto* const dialog = dynamic_cast<Dialog*>(window_.topmost());
    if (dialog == nullptr || !dialog->IsEnabled()) return;  // a system dialog is above it

    dialog->EndModal(wxID_CANCEL);
    wake_from_any_thread();
}

void WindowPresenter::wake_from_any_thread() {
    relay_.CallAfter([this] {
        if (window_if_alive_) window_.wake_now();
    });
}

void WindowPresenter::wait_for(const std::string& what, std::future<void>& work,
                               Progress& progress) {
    show_progress(context(), what, work, progress);
    window_.present({tr("Done."), {}});  // any reply takes its place before it is spoken
}

std::optional<std::string> WindowPresenter::ask_file_to_open(const FileType& type) {
    wxString wanted;
    for (const std::string_view extension : type.extensions) wanted += "*" + wx(extension) + ';';

    // GTK's patterns tell upper case from lower, and files come in both.
    const wxString filters = wx(type.name) + '|' + wanted + wanted.Upper().RemoveLast() + '|' +
                             wx(tr("All files")) + '|' +
                             wxString::FromAscii(wxFileSelectorDefaultWildcardStr);
    wxFileDialog dialog{window_.topmost(), wx(label_of(Action::open).name), {}, {},
                        filters,           wxFD_OPEN | wxFD_FILE_MUST_EXIST};
    if (dialog.ShowModal() != wxID_OK) return std::nullopt;
    return dialog.GetPath().utf8_string();
}

std::optional<std::string> WindowPresenter::ask_file_to_write(const FileType& type,
                                                              const std::string& name) {
    const wxString extension = wx(type.extensions.front());
    wxFileDialog dialog{&window_,
                        wx(label_of(Action::save_as).name),
                        wxFileName{wx(state_.document().file)}.GetPath(),
                        wx(name) + extension,
                        wx(type.name) + "|*" + extension,
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT};
    if (dialog.ShowModal() != wxID_OK) return std::nullopt;
    if (dialog.GetPath().Lower().EndsWith(extension)) return dialog.GetPath().utf8_string();

    // The dialog has not asked about the name with its extension.
    const wxFileName file{dialog.GetPath() + extension};
    const std::string question = tr("{0} exists already.", file.GetFullName().utf8_string());
    if (file.Exists() && !confirm(question, tr("Replace"))) return std::nullopt;
    return file.GetFullPath().utf8_string();
}

ClipboardContent WindowPresenter::read_clipboard() {
    const wxClipboardLocker lock;
    const auto holds = [&](wxDataObject& data, wxDataFormatId format) {
        return !!lock && wxTheClipboard->IsSupported(format) && wxTheClipboard->GetData(data);
    };
    if (wxFileDataObject files; holds(files, wxDF_FILENAME) && !files.GetFilenames().empty())
        return OpenFile{files.GetFilenames()[0].utf8_string()};
    if (wxBitmapDataObject picture; holds(picture, wxDF_BITMAP) && picture.GetBitmap().IsOk()) {
        const wxSize size = picture.GetBitmap().GetSize();
        if (std::int64_t{size.x} * size.y > limits::picture_pixels)
            return error_with(ErrorCode::picture_too_large, limits::picture_pixels);
        return picture_of(picture.GetBitmap().ConvertToImage());
    }
    wxTextDataObject text;
    return holds(text, wxDF_UNICODETEXT) ? text.GetText().utf8_string() : std::string{};
}

bool WindowPresenter::write_clipboard(const std::string& text) {
    const wxClipboardLocker lock;
    if (!lock || !wxTheClipboard->SetData(new wxTextDataObject{wx(text)})) return false;

    wxTheClipboard->Flush();  // so that it outlasts the game
    return true;
}

GreyPicture WindowPresenter::render_text(const std::string& text) {
    const wxFont font{wxFontInfo{wxSize{0, 96}}.Family(wxFONTFAMILY_SWISS).Bold()};
    wxSize size;
    window_.GetTextExtent(wx(text), &size.x, &size.y, nullptr, nullptr, &font);

    const wxPoint margin{16, 16};
    wxBitmap bitmap{size.x + 2 * margin.x, size.y + 2 * margin.y, 24};
    {
        wxMemoryDC dc{bitmap};
        dc.SetBackground(*wxWHITE_BRUSH);
        dc.Clear();
        dc.SetFont(font);
        dc.SetTextForeground(*wxBLACK);
        dc.DrawText(wx(text), margin);
    }
    return to_grey(picture_of(bitmap.ConvertToImage()));
}

}  // namespace smartmaze

#include "app/storage/pictures.hpp"

#include <wx/image.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include "app/storage/files.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "view/scene/grey.hpp"

namespace smartmaze {
namespace {

/// Handlers of our own, since the list that wxImage keeps belongs to the main thread.
bool load(wxImage& image, wxInputStream& stream, PictureKind kind) {
    constexpr bool verbose = false;
    switch (kind) {
    case PictureKind::png: return wxPNGHandler{}.LoadFile(&image, stream, verbose);
    case PictureKind::jpeg: return wxJPEGHandler{}.LoadFile(&image, stream, verbose);
    case PictureKind::bmp: break;
    }
    return wxBMPHandler{}.LoadFile(&image, stream, verbose);
}

}  // namespace

Result<GreyPicture> decode_picture(std::string_view bytes) {
    const auto kind = picture_kind(bytes);
    if (!kind) return Error{Fault::not_a_picture};
    if (auto failure = check_picture(bytes, *kind)) return *failure;

    const wxLogNull no_message_boxes;
    wxMemoryInputStream stream{bytes.data(), bytes.size()};
    wxImage image;
    if (!load(image, stream, *kind) || !image.IsOk()) return Error{Fault::bad_picture};
    return to_grey(image);
}

Result<GreyPicture> read_picture_file(const std::string& path) {
    const auto bytes = read_file(path);
    if (!bytes) return bytes.error();
    return decode_picture(*bytes);
}

}  // namespace smartmaze

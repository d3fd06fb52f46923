#include "app/storage/pictures.hpp"

#include <wx/image.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include "app/storage/exif.hpp"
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

Result<wxImage> decode_upright(std::string_view bytes) {
    const auto kind = picture_kind(bytes);
    if (!kind) return Error{Fault::not_a_picture};
    if (auto failure = check_picture(bytes, *kind)) return *failure;

    const wxLogNull no_message_boxes;
    wxMemoryInputStream stream{bytes.data(), bytes.size()};
    wxImage image;
    if (!load(image, stream, *kind) || !image.IsOk()) return Error{Fault::bad_picture};

    const auto [mirrored, quarter_turns] =
        kind == PictureKind::jpeg ? orientation_of(bytes) : Orientation{};
    if (mirrored) image = image.Mirror();
    for (int i = 0; i < quarter_turns; ++i) image = image.Rotate90();
    return image;
}

}  // namespace

Result<GreyPicture> decode_picture(std::string_view bytes) {
    const auto image = decode_upright(bytes);
    if (!image) return image.error();
    return to_grey(*image);
}

Result<Raster> read_photo_file(const std::string& path) {
    constexpr double longest_side = 2560;
    constexpr Colour white = Colour::of(0xFFFFFF);

    const auto bytes = read_file(path);
    auto image = bytes ? decode_upright(*bytes) : bytes.error();
    if (!image) return image.error();

    if (image->HasMask() && !image->HasAlpha()) image->InitAlpha();
    if (const double scale = longest_side / std::max(image->GetWidth(), image->GetHeight());
        scale < 1) {
        const auto scaled = [&](int length) {
            return std::max(1, static_cast<int>(length * scale));
        };
        image->Rescale(scaled(image->GetWidth()), scaled(image->GetHeight()),
                       wxIMAGE_QUALITY_BOX_AVERAGE);
    }

    Raster photo{image->GetWidth(), image->GetHeight(), white};
    const unsigned char* rgb = image->GetData();
    const unsigned char* alpha = image->GetAlpha();
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x, rgb += 3) {
            const Colour colour{rgb[0], rgb[1], rgb[2]};
            photo.at(x, y) = alpha == nullptr ? colour : mix(white, colour, *alpha++ / 255.0);
        }
    }
    return photo;
}

Result<GreyPicture> read_picture_file(const std::string& path) {
    const auto bytes = read_file(path);
    if (!bytes) return bytes.error();
    return decode_picture(*bytes);
}

}  // namespace smartmaze

#include "app/pictures/picture_decoder.hpp"

#include <wx/image.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include <algorithm>
#include <cstring>

#include <wx/gifdecod.h>
#include "app/pictures/decoders.hpp"
#include "model/formats/picture/exif_orientation.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "view/painting/image_conversion.hpp"

namespace smartmaze {
namespace {

/// Handlers of our own, since the list that wxImage keeps belongs to the main thread.
bool load(wxImage& image, wxInputStream& stream, PictureKind kind) {
    constexpr bool verbose = false;
    switch (kind) {
    case PictureKind::png: return wxPNGHandler{}.LoadFile(&image, stream, verbose);
    case PictureKind::jpeg: return wxJPEGHandler{}.LoadFile(&image, stream, verbose);
    case PictureKind::bmp: return wxBMPHandler{}.LoadFile(&image, stream, verbose);
    default: break;
    }
    // Its handler would let a file that was cut short pass.
    wxGIFDecoder gif;
    return gif.LoadGIF(stream) == wxGIF_OK && gif.ConvertToImage(0, &image);
}

/// A stream that reports a decoder's progress, and fails once cancelled. The decoders are written
/// in C, so no exception may pass through them.
class WatchedStream : public wxMemoryInputStream {
public:
    WatchedStream(std::string_view bytes, Progress& progress)
        : wxMemoryInputStream{bytes.data(), bytes.size()}, progress_{progress} {
        progress.begin(bytes.size());
    }

protected:
    std::size_t OnSysRead(void* buffer, std::size_t size) override {
        try {
            progress_.check();
            progress_.advance(size);
        } catch (const Cancelled&) {
            // The PNG handler does not ask whether a read failed, and takes what is in the buffer.
            std::memset(buffer, 0xFF, size);
            m_lasterror = wxSTREAM_READ_ERROR;
            return 0;
        }
        return wxMemoryInputStream::OnSysRead(buffer, size);
    }

private:
    Progress& progress_;
};

/// For a JPEG, which has no transparency to keep.
wxImage upright(const wxImage& image, Orientation orientation, Progress& progress) {
    const int turns = orientation.quarter_turns;
    if (turns == 0 && !orientation.mirrored) return image;

    const int width = image.GetWidth();
    const int height = image.GetHeight();
    const bool is_on_side = turns % 2 == 1;
    constexpr bool cleared = false;
    wxImage turned{is_on_side ? wxSize{height, width} : wxSize{width, height}, cleared};
    if (!turned.IsOk()) throw std::bad_alloc{};

    // Iterate over the result's rows, so that its memory is first touched a little at a time.
    const int rows = turned.GetHeight();
    const bool comes_from_end = is_on_side ? (turns == 3) != orientation.mirrored : turns == 2;
    for_each_band(image, rows, progress, [&](int top, int count) {
        const int from = comes_from_end ? rows - top - count : top;
        wxImage band =
            is_on_side ? image.GetSubImage({from, 0, count, height}) : band_of(image, from, count);
        if (orientation.mirrored) band = band.Mirror();
        for (int i = 0; i < turns; ++i) band = band.Rotate90();
        turned.Paste(band, 0, top);
    });
    return turned;
}

Result<wxImage> decode_upright(std::string_view bytes, Progress& progress) {
    const auto kind = picture_kind(bytes);
    if (!kind) return Error{ErrorCode::not_a_picture};
    if (kind == PictureKind::webp) return decode_webp(bytes, progress);
    if (kind == PictureKind::tiff) return decode_tiff(bytes, progress);
    if (kind == PictureKind::svg) return render_svg(bytes, progress);
    if (auto error = check_picture_header(bytes, *kind)) return *error;

    const auto frame = kind == PictureKind::gif ? first_frame_of_gif(bytes) : std::nullopt;
    if (kind == PictureKind::gif && !frame) return Error{ErrorCode::bad_picture};

    const wxLogNull no_message_boxes;
    WatchedStream stream{frame ? *frame : bytes, progress};
    wxImage image;
    const bool is_loaded = load(image, stream, *kind);
    progress.check();
    if (!is_loaded || !image.IsOk()) return Error{ErrorCode::bad_picture};

    return kind == PictureKind::jpeg ? upright(image, orientation_of(bytes), progress) : image;
}

}  // namespace

wxImage image_on_white(const std::uint8_t* rgba, int width, int height, bool is_premultiplied) {
    constexpr bool cleared = false;
    wxImage image{width, height, cleared};
    if (!image.IsOk()) throw std::bad_alloc{};

    unsigned char* rgb = image.GetData();
    for (std::int64_t left = std::int64_t{width} * height; left > 0; --left, rgba += 4) {
        const int alpha = rgba[3];
        for (int channel = 0; channel < 3; ++channel)
            *rgb++ = static_cast<unsigned char>(std::min(
                255,
                (is_premultiplied ? rgba[channel] : rgba[channel] * alpha / 255) + 255 - alpha));
    }
    return image;
}

Result<PagePicture> decode_picture(std::string_view bytes, Progress& progress) {
    const auto image = decode_upright(bytes, progress);
    if (!image) return image.error();

    PagePicture picture = to_page_picture(*image, progress);
    picture.lacks_parts =
        picture_kind(bytes) == PictureKind::svg && bytes.find("<use") != bytes.npos;
    return picture;
}

Result<DecodedPicture> decode_photo(std::string_view bytes, Progress& progress) {
    const auto image = decode_upright(bytes, progress);
    if (!image) return image.error();
    return to_screen_size(*image, progress);
}

std::string encode_jpeg(DecodedPicture picture) {
    wxImage image{picture.width, picture.height,
                  reinterpret_cast<unsigned char*>(picture.pixels.data()), true};
    image.SetOption(wxIMAGE_OPTION_QUALITY, 70);
    wxMemoryOutputStream stream;
    if (!wxJPEGHandler{}.SaveFile(&image, stream, false)) throw std::bad_alloc{};
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

}  // namespace smartmaze

#include "app/storage/picture_decoder.hpp"

#include <wx/image.h>
#include <wx/log.h>
#include <wx/mstream.h>

#include <algorithm>
#include <cstring>

#include "app/storage/files.hpp"
#include "model/formats/picture/exif_orientation.hpp"
#include "model/formats/picture/picture_header.hpp"
#include "view/painting/raster.hpp"

namespace smartmaze {
namespace {

constexpr Colour photo_paper = Colour::of(0xFFFFFF);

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

/// Calls visit(top, count) for a few of the rows at a time, since wxImage's own work on a whole
/// image cannot be cancelled. Each row stands for an equal share of the image.
template <class Visit>
void for_each_band(const wxImage& image, int rows, Progress& progress, Visit visit) {
    const std::int64_t pixels = std::int64_t{image.GetWidth()} * image.GetHeight();
    const int in_band =
        static_cast<int>(std::min<std::int64_t>((std::int64_t{rows} << 20) / pixels + 1, rows));
    progress.begin(static_cast<std::uint64_t>(rows));
    for (int top = 0; top < rows; top += in_band) {
        const int count = std::min(in_band, rows - top);
        visit(top, count);
        progress.advance(static_cast<std::uint64_t>(count));
    }
}

wxImage band_of(const wxImage& image, int top, int count) {
    return image.GetSubImage({0, top, image.GetWidth(), count});
}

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
    if (auto error = check_picture(bytes, *kind)) return *error;

    const wxLogNull no_message_boxes;
    WatchedStream stream{bytes, progress};
    wxImage image;
    const bool is_loaded = load(image, stream, *kind);
    progress.check();
    if (!is_loaded || !image.IsOk()) return Error{ErrorCode::bad_picture};

    return kind == PictureKind::jpeg ? upright(image, orientation_of(bytes), progress) : image;
}

/// Appends the image's pixels as they look on white paper.
void append_band(const wxImage& band, DecodedPicture& photo) {
    const unsigned char* rgb = band.GetData();
    const unsigned char* alpha = band.GetAlpha();
    for (int left = band.GetWidth() * band.GetHeight(); left > 0; --left, rgb += 3) {
        const Colour colour{rgb[0], rgb[1], rgb[2]};
        photo.pixels.push_back(alpha == nullptr ? colour
                                                : mix(photo_paper, colour, *alpha++ / 255.0));
    }
}

}  // namespace

Result<GreyPicture> decode_picture(std::string_view bytes, Progress& progress) {
    const auto image = decode_upright(bytes, progress);
    if (!image) return image.error();

    GreyPicture picture{image->GetWidth(), image->GetHeight(), {}};
    picture.pixels.reserve(static_cast<std::size_t>(picture.width) *
                           static_cast<std::size_t>(picture.height));
    for_each_band(*image, picture.height, progress, [&](int top, int count) {
        const GreyPicture band = to_grey(band_of(*image, top, count));
        picture.pixels.insert(picture.pixels.end(), band.pixels.begin(), band.pixels.end());
    });
    return picture;
}

Result<DecodedPicture> read_photo_file(const std::string& path, Progress& progress) {
    constexpr double longest_side = 2560;

    const auto bytes = read_file(path, progress);
    const auto image = bytes ? decode_upright(*bytes, progress) : bytes.error();
    if (!image) return image.error();

    const double scale =
        std::min(longest_side / std::max(image->GetWidth(), image->GetHeight()), 1.0);
    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(length * scale)); };
    DecodedPicture photo{scaled(image->GetWidth()), scaled(image->GetHeight()), {}};

    const auto source_row = [&](int y) {
        return static_cast<int>(std::int64_t{y} * image->GetHeight() / photo.height);
    };
    for_each_band(*image, photo.height, progress, [&](int top, int count) {
        wxImage band = band_of(*image, source_row(top), source_row(top + count) - source_row(top));
        if (band.HasMask() && !band.HasAlpha()) band.InitAlpha();
        if (scale < 1) band.Rescale(photo.width, count, wxIMAGE_QUALITY_BOX_AVERAGE);
        append_band(band, photo);
    });
    return photo;
}

}  // namespace smartmaze

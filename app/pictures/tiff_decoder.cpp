#include <tiffio.h>
#include <wx/mstream.h>

#include <memory>
#include "app/pictures/decoders.hpp"
#include "model/formats/picture/picture_header.hpp"

namespace smartmaze {
namespace {

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

wxInputStream& stream_of(thandle_t handle) {
    return *static_cast<wxInputStream*>(handle);
}

Tiff open_tiff(wxInputStream& stream) {
    const auto read = [](thandle_t handle, void* buffer, tmsize_t size) {
        return static_cast<tmsize_t>(
            stream_of(handle).Read(buffer, static_cast<std::size_t>(size)).LastRead());
    };
    const auto write = [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) {
        const wxSeekMode mode = whence == SEEK_SET   ? wxFromStart
                                : whence == SEEK_CUR ? wxFromCurrent
                                                     : wxFromEnd;
        return static_cast<toff_t>(
            stream_of(handle).SeekI(static_cast<wxFileOffset>(offset), mode));
    };
    const auto size = [](thandle_t handle) { return toff_t{stream_of(handle).GetSize()}; };
    const auto stay_silent = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };

    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options{
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree};
    if (!options) throw std::bad_alloc{};
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::picture_pixels * 4);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), stay_silent, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), stay_silent, nullptr);
    return {TIFFClientOpenExt(
                "", "rm", &stream, read, write, seek, [](thandle_t) { return 0; }, size, nullptr,
                nullptr, options.get()),
            TIFFClose};
}

}  // namespace

Result<DecodedPicture> decode_tiff(std::string_view bytes, Progress& progress) {
    wxMemoryInputStream stream{bytes.data(), bytes.size()};
    const Tiff tiff = open_tiff(stream);
    if (!tiff) return Error{ErrorCode::bad_picture};

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint16_t orientation = ORIENTATION_TOPLEFT;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    if (auto error = check_picture_size(width, height)) return *error;

    std::uint16_t compression = COMPRESSION_NONE;
    TIFFGetField(tiff.get(), TIFFTAG_COMPRESSION, &compression);
    if (TIFFIsCODECConfigured(compression) == 0) return Error{ErrorCode::unknown_tiff_compression};

    constexpr int stop_on_error = 1;
    auto pixels = filled(std::size_t{width} * height, std::uint32_t{0}, progress);
    if (TIFFReadRGBAImageOriented(tiff.get(), width, height, pixels.data(), ORIENTATION_TOPLEFT,
                                  stop_on_error) == 0)
        return Error{ErrorCode::bad_picture};

    static_assert(std::endian::native == std::endian::little, "red must be the first byte");
    DecodedPicture image = image_on_white(reinterpret_cast<const std::uint8_t*>(pixels.data()),
                                          static_cast<int>(width), static_cast<int>(height), true);

    // For a picture on its side the library only mirrors, as if its rows were level.
    if (orientation < ORIENTATION_LEFTTOP || orientation > ORIENTATION_LEFTBOT) return image;
    const bool is_mirrored_across =
        orientation == ORIENTATION_RIGHTTOP || orientation == ORIENTATION_LEFTBOT;
    return upright(std::move(image), {true, is_mirrored_across ? 1 : 3}, progress);
}

}  // namespace smartmaze

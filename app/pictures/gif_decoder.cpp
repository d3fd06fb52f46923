#include <gif_lib.h>
#include <memory>
#include "app/pictures/decoders.hpp"
#include "model/formats/picture/picture_header.hpp"

namespace smartmaze {

Result<DecodedPicture> decode_gif(std::string_view bytes, Progress& progress) {
    const std::string first_frame = first_frame_of_gif(bytes).value_or("");
    std::string_view unread = first_frame;
    const auto read = [](GifFileType* self, GifByteType* to, int wanted) {
        auto& rest = *static_cast<std::string_view*>(self->UserData);
        const std::size_t count =
            rest.copy(reinterpret_cast<char*>(to), static_cast<std::size_t>(wanted));
        rest.remove_prefix(count);
        return static_cast<int>(count);
    };
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif{
        DGifOpen(&unread, read, nullptr), [](GifFileType* self) { DGifCloseFile(self, nullptr); }};
    if (!gif || DGifSlurp(gif.get()) != GIF_OK || gif->ImageCount < 1)
        return Error{ErrorCode::bad_picture};

    const SavedImage& frame = gif->SavedImages[0];
    const ColorMapObject* const palette =
        frame.ImageDesc.ColorMap != nullptr ? frame.ImageDesc.ColorMap : gif->SColorMap;
    if (palette == nullptr) return Error{ErrorCode::bad_picture};
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), 0, &control);

    DecodedPicture picture = white_picture(frame.ImageDesc.Width, frame.ImageDesc.Height, progress);
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        const int index = frame.RasterBits[i];
        if (index == control.TransparentColor || index >= palette->ColorCount) continue;
        const auto [red, green, blue] = palette->Colors[index];
        picture.pixels[i] = {red, green, blue};
    }
    return picture;
}

}  // namespace smartmaze

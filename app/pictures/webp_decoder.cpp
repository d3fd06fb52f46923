#include <webp/decode.h>

#include <memory>
#include "app/pictures/decoders.hpp"
#include "model/formats/picture/picture_header.hpp"

namespace smartmaze {

Result<DecodedPicture> decode_webp(std::string_view bytes, Progress& progress) {
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int width = 0;
    int height = 0;
    if (WebPGetInfo(data, bytes.size(), &width, &height) == 0) return Error{ErrorCode::bad_picture};
    if (auto error = check_picture_size(width, height)) return *error;

    auto rgba = filled(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4,
                       std::uint8_t{0}, progress);
    const std::unique_ptr<WebPIDecoder, void (*)(WebPIDecoder*)> decoder{
        WebPINewRGB(MODE_RGBA, rgba.data(), rgba.size(), width * 4), WebPIDelete};
    if (!decoder) throw std::bad_alloc{};

    constexpr std::size_t chunk = 1 << 16;
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    progress.begin(bytes.size());
    for (std::size_t given = 0; status == VP8_STATUS_SUSPENDED && given < bytes.size();
         progress.advance(chunk)) {
        given = std::min(given + chunk, bytes.size());
        status = WebPIUpdate(decoder.get(), data, given);
    }
    if (status != VP8_STATUS_OK) return Error{ErrorCode::bad_picture};
    return image_on_white(rgba.data(), width, height, false);
}

}  // namespace smartmaze

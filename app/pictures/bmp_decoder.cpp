#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include "app/pictures/decoders.hpp"

namespace smartmaze {

Result<DecodedPicture> decode_bmp(std::string_view bytes, Progress& progress) {
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    cv::Mat decoded = cv::imdecode(
        {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size())},
        cv::IMREAD_UNCHANGED);
    if (decoded.empty()) return Error{ErrorCode::bad_picture};

    if (decoded.channels() == 4) {
        cv::cvtColor(decoded, decoded, cv::COLOR_BGRA2RGBA);
        return image_on_white(decoded.data, decoded.cols, decoded.rows, false);
    }
    DecodedPicture picture = white_picture(decoded.cols, decoded.rows, progress);
    cv::cvtColor(decoded, matrix_over(picture),
                 decoded.channels() == 1 ? cv::COLOR_GRAY2RGB : cv::COLOR_BGR2RGB);
    return picture;
}

}  // namespace smartmaze

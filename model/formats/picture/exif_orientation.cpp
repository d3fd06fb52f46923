#include "model/formats/picture/exif_orientation.hpp"

#include <array>
#include <cstddef>

#include "model/formats/picture/picture_header.hpp"

namespace smartmaze {
namespace {

/// The TIFF data in the JPEG's Exif segment.
std::string_view find_exif(std::string_view jpeg) {
    constexpr std::string_view name{"Exif\0\0", 6};
    for (std::size_t at = 2; at + 4 < jpeg.size() && jpeg[at] == '\xFF';) {
        const std::size_t length = number_at(jpeg, at + 2, 2);
        const std::string_view segment = jpeg.substr(at + 4, length);
        if (jpeg[at + 1] == '\xE1' && segment.starts_with(name)) return segment.substr(name.size());
        at += 2 + length;
    }
    return {};
}

}  // namespace

Orientation orientation_of(std::string_view jpeg) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t entry_size = 12;
    constexpr std::array<Orientation, 9> by_value{
        {{}, {}, {true, 0}, {false, 2}, {true, 2}, {true, 3}, {false, 1}, {true, 1}, {false, 3}}};

    const std::string_view tiff = find_exif(jpeg);
    const auto number = [&](std::size_t at, std::size_t size) {
        return number_at(tiff, at, size,
                         tiff.starts_with("MM") ? std::endian::big : std::endian::little);
    };

    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entry_size;
        const std::size_t value = number(entry + 8, 2);
        if (number(entry, 2) == orientation_tag && value < by_value.size()) return by_value[value];
    }
    return {};
}

}  // namespace smartmaze

#include "tests/support/music_files.hpp"

#include <cmath>
#include <cstdint>
#include <numbers>

namespace smartmaze::test {
namespace {

constexpr unsigned rate = 44'100;
constexpr unsigned block = 4096;
constexpr unsigned blocks = 5;

unsigned sample_at(unsigned index) {
    const auto sample = std::lround(12'000 * std::sin(2 * std::numbers::pi * 441 * index / rate));
    return static_cast<std::uint16_t>(sample);
}

/// Bytes written a few bits at a time, the highest first.
struct Bits {
    Bits& put(std::uint64_t value, int width) {
        while (width-- > 0) {
            if (count % 8 == 0) bytes += '\0';
            bytes.back() = static_cast<char>(bytes.back() | static_cast<int>(value >> width & 1)
                                                                << (7 - count++ % 8));
        }
        return *this;
    }

    /// The check of all so far, as FLAC makes it.
    void put_crc(unsigned polynomial, int width) {
        unsigned crc = 0;
        for (const char byte : bytes) {
            crc ^= unsigned{static_cast<unsigned char>(byte)} << (width - 8);
            for (int i = 0; i < 8; ++i)
                crc = (crc >> (width - 1) & 1) != 0 ? crc << 1 ^ polynomial : crc << 1;
        }
        put(crc, width);
    }

    std::string bytes;
    int count = 0;
};

std::string little_endian(unsigned value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
    return bytes;
}

}  // namespace

std::string wav_file() {
    std::string data;
    for (unsigned i = 0; i < block * blocks; ++i) data += little_endian(sample_at(i), 2);

    const auto size = static_cast<unsigned>(data.size());
    const std::string format = little_endian(1, 2) + little_endian(1, 2) + little_endian(rate, 4) +
                               little_endian(rate * 2, 4) + little_endian(2, 2) +
                               little_endian(16, 2);
    return "RIFF" + little_endian(36 + size, 4) + "WAVEfmt " + little_endian(16, 4) + format +
           "data" + little_endian(size, 4) + data;
}

std::string flac_file() {
    Bits info;
    info.put(0x80, 8).put(34, 24).put(block, 16).put(block, 16).put(0, 48);
    info.put(rate, 20)
        .put(0, 3)
        .put(15, 5)
        .put(std::uint64_t{block} * blocks, 36)
        .put(0, 64)
        .put(0, 64);

    std::string file = "fLaC" + info.bytes;
    for (unsigned number = 0; number < blocks; ++number) {
        // 4096 samples at 44.1 kHz, one channel of 16 bits, stored verbatim.
        Bits frame;
        frame.put(0xFFF8C908, 32).put(number, 8).put_crc(0x07, 8);
        frame.put(0x02, 8);
        for (unsigned i = 0; i < block; ++i) frame.put(sample_at(number * block + i), 16);
        frame.put_crc(0x8005, 16);
        file += frame.bytes;
    }
    return file;
}

std::string mp3_file() {
    // Layer III at 128 kbit/s and 44.1 kHz. Each of a frame's two granules has one spectral line,
    // in the fourth group of four, coded by the table of four bits a group.
    Bits frame;
    frame.put(0xFFFB90C0, 32).put(0, 18);
    for (int granule = 0; granule < 2; ++granule)
        frame.put(17, 12).put(0, 9).put(204, 8).put(0, 29).put(1, 1);
    for (int granule = 0; granule < 2; ++granule) frame.put(0xFFF7, 16).put(0, 1);
    frame.bytes.resize(417);

    std::string file;
    for (int i = 0; i < 20; ++i) file += frame.bytes;
    return file;
}

}  // namespace smartmaze::test

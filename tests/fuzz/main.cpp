// libFuzzer's entry points. It leaves flags with two dashes to us:
//   --target=NAME   picks the target.
//   --write=FOLDER  writes its seeds and its dictionary there, and exits.

#include <filesystem>
#include <fstream>
#include <map>

#include "model/online/http.hpp"
#include "tests/fuzz/target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace smartmaze::fuzz {
namespace {

Target chosen;

std::string flag_value(std::span<char*> arguments, std::string_view flag) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(flag)) return std::string{argument.substr(flag.size())};
    }
    return {};
}

void write_seeds_and_dictionary(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder / "seeds");
    int count = 0;
    for (char first = '0'; const Probe& probe : chosen.probes) {
        for (const std::string& seed : probe.seeds) {
            std::ofstream{folder / "seeds" / std::to_string(++count)} << first << seed;
        }
        ++first;
    }

    std::ofstream dictionary{folder / "dictionary"};
    dictionary << "# libFuzzer refuses an empty file.\n";
    for (const std::string& word : chosen.words) {
        dictionary << '"';
        for (const char c : online::percent_encoded(word)) {
            dictionary << (c == '%' ? std::string{"\\x"} : std::string{c});
        }
        dictionary << "\"\n";
    }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::map<std::string, Target (*)()> targets{
        {"saves", saves},       {"settings", settings},      {"records", records},
        {"imports", imports},   {"pictures", picture_files}, {"svg", svg_files},
        {"drawings", drawings}, {"corridors", corridors},    {"share-codes", share_codes},
        {"network", network}};

    const std::span arguments{*argv, static_cast<std::size_t>(*argc)};
    const auto target = targets.find(flag_value(arguments, "--target="));
    expect(target != targets.end(), "--target names a target");
    chosen = target->second();

    if (const std::string folder = flag_value(arguments, "--write="); !folder.empty()) {
        write_seeds_and_dictionary(folder);
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;

    const auto index = static_cast<std::uint8_t>(data[0] - '0') % chosen.probes.size();
    chosen.probes[index].check({reinterpret_cast<const char*>(data + 1), size - 1});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    Random random{seed};
    if (size > 1 && !chosen.words.empty() && random.next() % 3 != 0) {
        const std::string_view text{reinterpret_cast<const char*>(data + 1), size - 1};
        const auto changed = mutate_json(text, chosen.words, random);
        if (changed && changed->size() < most) {
            std::ranges::copy(*changed, data + 1);
            return changed->size() + 1;
        }
    }
    return LLVMFuzzerMutate(data, size, most);
}

}  // namespace smartmaze::fuzz

#include "app/storage/levels.hpp"

#include "model/formats/json/smaze.hpp"
#include "view/embedded_files.hpp"

namespace smartmaze {

Document load_level(int level) {
    return *read_smaze(embedded_file("level-" + std::to_string(level) + ".smaze"));
}

bool is_genuine_level(const Document& document) {
    const RunSetup& setup = document.run.setup();
    if (setup.options.mode != Mode::adventure) return false;

    const Document level = load_level(setup.options.number);
    return level.maze == document.maze && level.run.setup().balls == setup.balls;
}

}  // namespace smartmaze

#include "view/text/algorithm_labels.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {

Label label_of(Algorithm algorithm) {
    switch (algorithm) {
    case Algorithm::simple:
        return {tr("Simple"), tr("Open and forgiving, with many ways through.")};
    case Algorithm::advanced:
        return {tr("Advanced"), tr("Long winding corridors, and only one way.")};
    case Algorithm::hunt_and_kill:
        return {tr("Hunt and kill"), tr("Long corridors, but a more direct way.")};
    case Algorithm::prim: return {tr("Prim"), tr("Many turnings, most of which end at once.")};
    case Algorithm::kruskal: return {tr("Kruskal"), tr("Short dead ends, spread evenly all over.")};
    case Algorithm::wilson: return {tr("Wilson"), tr("No pattern at all to give the way away.")};
    case Algorithm::aldous_broder:
        return {tr("Aldous-Broder"), tr("Feels like Wilson, but is slow to make.")};
    case Algorithm::growing_tree:
        return {tr("Growing tree"), tr("Short corridors that fork often.")};
    case Algorithm::division:
        return {tr("Division"), tr("Rooms within rooms: look for each door.")};
    case Algorithm::eller:
        return {tr("Eller"), tr("Even and brisk, with a slight sideways grain.")};
    case Algorithm::sidewinder:
        return {tr("Sidewinder"), tr("An open top row; going up is always easy.")};
    case Algorithm::binary_tree:
        return {tr("Binary tree"), tr("Everything slants one way. The easiest.")};
    }
    return {};
}

}  // namespace smartmaze

#include "view/text/export_warnings.hpp"

#include <algorithm>

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string describe_loss(Loss loss) {
    switch (loss) {
    case Loss::ends: return tr("Opened again, it will have its start or goal elsewhere.");
    case Loss::cut_cells: return tr("Cells that are cut out become cells that are walled in.");
    case Loss::title: return tr("This format does not keep the title.");
    case Loss::solution: return tr("This format cannot show the solution.");
    }
    return "";
}

}  // namespace

std::string describe_losses(const std::vector<Loss>& lost) {
    std::vector<std::string> parts(lost.size());
    std::ranges::transform(lost, parts.begin(), describe_loss);
    return sentences(parts);
}

}  // namespace smartmaze

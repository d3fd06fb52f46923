#pragma once

#include <vector>

#include "model/progress.hpp"
#include "model/topology/topology.hpp"

namespace smartmaze {

/// The cells' distances from somewhere, in two bits each. Neighbours' distances differ by at most
/// one, so a distance modulo 3 is enough to tell which of them is nearer.
class PackedDistances {
public:
    using Residue = unsigned;
    static constexpr Residue none = 0;

    static Residue at_distance(std::size_t moves) { return static_cast<Residue>(moves % 3 + 1); }
    static Residue before(Residue residue) { return residue == 1 ? 3 : residue - 1; }

    PackedDistances(Cell count, const Progress& progress)
        : words_{filled(count / in_word + 1, std::uint64_t{0}, progress)} {}

    Residue of(Cell cell) const { return words_[cell / in_word] >> shift_of(cell) & 3; }

    /// For a cell that has none yet.
    void set(Cell cell, Residue residue) {
        words_[cell / in_word] |= std::uint64_t{residue} << shift_of(cell);
    }

private:
    static constexpr Cell in_word = 32;
    static Cell shift_of(Cell cell) { return cell % in_word * 2; }

    std::vector<std::uint64_t> words_;
};

}  // namespace smartmaze

#pragma once

#include <utility>
#include "view/sound/synthesizer.hpp"

namespace smartmaze {

using Partials = std::vector<Synthesizer::Partial>;

inline const Partials open_pipe{{1, 1}, {2, 0.22}, {3, 0.1}, {4, 0.05}};
inline const Partials hollow_pipe{{1, 1}, {3, 0.42}, {5, 0.2}, {7, 0.1}};
inline const Partials reed{{1, 1}, {2, 0.6}, {3, 0.4}, {4, 0.34}, {5, 0.24}, {6, 0.18}, {8, 0.1}};
inline const Partials wooden_bar{{1, 1}, {2.76, 0.45}, {5.4, 0.25}, {8.9, 0.12}};
inline const Partials board{{1, 1}, {1.62, 0.8}, {2.45, 0.7}, {3.9, 0.5}, {6.1, 0.3}};
inline const Partials drum{{1, 1}, {1.59, 0.7}, {2.3, 0.55}, {2.92, 0.35}, {4.1, 0.2}};
/// Each of the lower partials has a twin that is slightly off, which makes a bell shimmer.
inline const Partials bell{{1, 1},     {1.003, 0.5}, {2, 0.45},  {2.005, 0.25},
                           {2.4, 0.3}, {3, 0.25},    {4.2, 0.2}, {5.4, 0.12}};
inline const Partials small_metal{{1, 1}, {1.31, 0.8}, {1.73, 0.6}, {2.2, 0.4}};

/// Notes one after another, each given to play(at, hertz).
void arpeggio(std::initializer_list<int> notes, double gap, auto play) {
    double at = 0;
    for (const int note : notes) play(std::exchange(at, at + gap), hertz_of(note));
}

}  // namespace smartmaze

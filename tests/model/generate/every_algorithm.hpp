#pragma once

#include <vector>

#include "model/generate/generate.hpp"

namespace smartmaze::test {

inline std::vector<Algorithm> all_algorithms() {
    std::vector<Algorithm> algorithms(algorithm_names.size());
    for (std::size_t i = 0; i < algorithms.size(); ++i) algorithms[i] = static_cast<Algorithm>(i);
    return algorithms;
}

}  // namespace smartmaze::test

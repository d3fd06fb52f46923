#pragma once

#include <map>
#include <numeric>
#include <string>

#include "tests/support/spectrum.hpp"

namespace smartmaze::test {

/// Remembers named sounds by their spectra, and tells which of them a recording holds. It knows
/// nothing of how they are made.
class Listener {
public:
    static constexpr Millis attention{250};

    /// A long sound is remembered piece by piece.
    void learn(const std::string& name, const Samples& samples, Millis length) {
        for (Millis at{}; at + attention <= length; at += attention) {
            const auto spectrum = spectrum_of(between(samples, at, at + attention));
            const double total = std::reduce(spectrum.begin(), spectrum.end());
            const double first = first_totals_.try_emplace(name, total).first->second;
            if (total > first / 10) memories_.push_back({name, spectrum, total});
        }
    }

    /// The power of each sound, beside what it had in its lesson. Powers add, so this is the mix of
    /// the remembered spectra that best explains the recording: Lee and Seung's iteration.
    std::map<std::string, double> recognise(const Samples& samples) const {
        const auto heard = spectrum_of(between(samples, {}, attention));
        const double floor = std::reduce(heard.begin(), heard.end()) * 1e-5 + 1e-9;
        std::vector<double> shares(memories_.size(), 0.1);
        for (int round = 0; round < 40; ++round) {
            std::vector<double> ratio(heard.size(), floor);
            for (std::size_t m = 0; m < memories_.size(); ++m) {
                if (shares[m] < 1e-4) shares[m] = 0;
                for (std::size_t b = 0; shares[m] > 0 && b < ratio.size(); ++b)
                    ratio[b] += shares[m] * memories_[m].spectrum[b];
            }
            for (std::size_t b = 0; b < ratio.size(); ++b) ratio[b] = heard[b] / ratio[b];
            for (std::size_t m = 0; m < memories_.size(); ++m) {
                if (shares[m] == 0) continue;
                shares[m] *= std::inner_product(ratio.begin(), ratio.end(),
                                                memories_[m].spectrum.begin(), 0.0) /
                             memories_[m].total;
            }
        }

        std::map<std::string, double> powers;
        for (std::size_t m = 0; m < memories_.size(); ++m) {
            const Memory& memory = memories_[m];
            powers[memory.name] += shares[m] * memory.total / first_totals_.at(memory.name);
        }
        return powers;
    }

private:
    struct Memory {
        std::string name;
        std::vector<double> spectrum;
        double total;
    };

    std::vector<Memory> memories_;
    std::map<std::string, double> first_totals_;
};

}  // namespace smartmaze::test

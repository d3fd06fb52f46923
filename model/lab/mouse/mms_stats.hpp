#pragma once

#include <optional>
#include <string_view>

namespace smartmaze {

/// The figures of mms's getStat, worked out as mms does. So a distance is in half cells.
class MmsStats {
public:
    void begin_run();
    void add_move(int half_cells);
    void add_turn();
    void reach_goal();
    void abandon_run() { is_running_ = false; }
    void reset();

    /// Nothing for an unknown name, and -1 for a figure that does not exist yet.
    std::optional<double> named(std::string_view name) const;

private:
    struct Totals {
        double distance = 0;
        double effective_distance = 0;
        double turns = 0;

        double cost() const { return effective_distance + turns; }
    };

    Totals all_;
    Totals run_;
    std::optional<Totals> best_;
    bool is_running_ = false;
    double penalty_ = 0;
};

}  // namespace smartmaze

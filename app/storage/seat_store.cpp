#include "app/storage/seat_store.hpp"

#include "app/storage/files.hpp"

namespace smartmaze {

namespace {

constexpr int most_seats = 8;

}  // namespace

SeatStore::SeatStore(const std::string& data_folder) : folder_{joined(data_folder, "seats")} {}

std::optional<SavedSeat> SeatStore::take_left_seat() {
    for (int slot = 1; slot <= most_seats; ++slot) {
        if (!holds_recent_seat(slot) || !lock(slot)) continue;
        const auto text = read_file(path_of(slot));
        if (const auto seat = read_seat(text ? *text : "")) return *seat;
        lock_ = {};
    }
    return std::nullopt;
}

void SeatStore::keep(const SavedSeat& seat) {
    make_folder_for(path_of(1));
    for (int slot = 1; slot <= most_seats && !lock_; ++slot) {
        if (!holds_recent_seat(slot)) lock(slot);
    }
    if (lock_) write_file(path_of(slot_), write_seat(seat));
}

void SeatStore::forget() {
    std::error_code ignored;
    if (lock_) std::filesystem::remove(to_path(path_of(slot_)), ignored);
    lock_ = {};
}

std::string SeatStore::path_of(int slot) const {
    return joined(folder_, std::to_string(slot) + ".json");
}

/// Only the server knows whether it still holds. This keeps the game from asking the next day.
bool SeatStore::holds_recent_seat(int slot) const {
    constexpr std::chrono::hours oldest{3};
    std::error_code error;
    const auto written = std::filesystem::last_write_time(to_path(path_of(slot)), error);
    return !error && std::filesystem::file_time_type::clock::now() - written < oldest;
}

bool SeatStore::lock(int slot) {
    slot_ = slot;
    lock_ = try_lock(to_path(path_of(slot) + ".lock"));
    return bool{lock_};
}

}  // namespace smartmaze

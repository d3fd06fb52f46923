#pragma once

#include "app/storage/file_lock.hpp"
#include "model/formats/json/seat_file.hpp"

namespace smartmaze {

/// Keeps the player's seat in a room on disk. Each window locks a file of its own, so that a second
/// one does not take the seat of the first. A seat that cannot be written is only not kept.
class SeatStore {
public:
    explicit SeatStore(const std::string& data_folder);

    /// A recent one that a window left behind. It becomes this one's.
    std::optional<SavedSeat> take_left_seat();
    void keep(const SavedSeat& seat);
    void forget();

private:
    std::string path_of(int slot) const;
    bool holds_recent_seat(int slot) const;
    bool lock(int slot);

    std::string folder_;
    int slot_ = 0;
    FileLock lock_;
};

}  // namespace smartmaze

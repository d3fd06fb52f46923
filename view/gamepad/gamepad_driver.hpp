#pragma once

namespace smartmaze {

/// Keeps the system's driver in memory after SDL has let go of it, since a thread of its own may
/// still be running.
void keep_gamepad_driver_loaded();

}  // namespace smartmaze

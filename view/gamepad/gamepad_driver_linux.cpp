#include "view/gamepad/gamepad_driver.hpp"

namespace smartmaze {

// The driver is in the kernel.
void keep_gamepad_driver_loaded() {}

}  // namespace smartmaze

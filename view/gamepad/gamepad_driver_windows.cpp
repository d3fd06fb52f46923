#include "view/gamepad/gamepad_driver.hpp"

#include <windows.h>

namespace smartmaze {

void keep_gamepad_driver_loaded() {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"XInput1_4.dll", &module);
}

}  // namespace smartmaze

#pragma once

#include "model/formats/json/json.hpp"
#include "model/settings/setting.hpp"

/// A setting's value as both the settings file and a maze's appearance hold it.
namespace smartmaze::json {

Value to_json(const SettingSpec& spec, int value);
int setting_from(const SettingSpec& spec, const Field& field);

}  // namespace smartmaze::json

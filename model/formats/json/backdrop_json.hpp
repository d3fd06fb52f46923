#pragma once

#include "model/backdrop.hpp"
#include "model/formats/json/json.hpp"

namespace smartmaze::json {

Value to_json(const Backdrop& backdrop);
Backdrop backdrop_from(const Field& field);

}  // namespace smartmaze::json

#include "model/formats/json/setting_json.hpp"

#include "model/settings/colour.hpp"

namespace smartmaze::json {

using Type = SettingSpec::Type;

Value to_json(const SettingSpec& spec, int value) {
    switch (spec.type) {
    case Type::flag: return value != 0;
    case Type::choice: return Value(name_of(value, spec.choices));
    case Type::colour: return Value(value == theme_colour ? "theme" : to_hex(Colour::of(value)));
    case Type::number: break;
    }
    return value;
}

int setting_from(const SettingSpec& spec, const Field& field) {
    switch (spec.type) {
    case Type::flag: return field.flag() ? 1 : 0;
    case Type::choice: return field.choice<int>(spec.choices);
    case Type::colour:
        return field.text() == "theme" ? theme_colour
                                       : field.accept(parse_colour(field.text())).rgb();
    case Type::number: break;
    }
    return static_cast<int>(field.integer(spec.least, spec.most));
}

}  // namespace smartmaze::json

#pragma once

#include <CLI/CLI.hpp>
#include "app/cli/options.hpp"
#include "model/text_utils.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {

template <class Enum>
CLI::Option* add_choice(CLI::App& app, const std::string& flag, Enum& value, Names names,
                        const std::string& help) {
    const auto take = [&value, names](const std::string& name) {
        value = named<Enum>(name, names).value_or(value);
    };
    return app.add_option_function<std::string>(flag, take, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

template <class Number>
std::pair<Number, Number> parse_size(std::string text) {
    text = CLI::detail::find_and_replace(normalize_input(text), "×", "x");
    const auto cross = text.find('x');
    const auto width = parse_number<Number>(trimmed(std::string_view{text}.substr(0, cross)));
    const auto height = parse_number<Number>(trimmed(std::string_view{text}.substr(cross + 1)));
    if (!width || !height)
        throw CLI::ValidationError{"--size", tr("Write a size as COLUMNSxROWS, such as 50x30.")};
    return {*width, *height};
}

void add_recipe_options(CLI::App& command, Options& options);
void add_export_options(CLI::App& command, Options& options);
void add_book_options(CLI::App& command, Options& options);

}  // namespace smartmaze::cli

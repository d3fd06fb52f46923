#include "view/text/manual.hpp"

#include "model/text_utils.hpp"
#include "view/embedded_files.hpp"
#include "view/text/labels.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

/// The guide is Markdown with a line for each paragraph, and a topic under each "## ".
std::vector<Topic> read_guide(std::string_view markdown) {
    std::vector<Topic> topics;
    for (const std::string_view line : split(markdown, "\r\n")) {
        if (line.starts_with("## ")) {
            topics.push_back({std::string{line.substr(3)}, {}});
        } else if (!topics.empty()) {
            std::string paragraph =
                line.starts_with("- ") ? "•" + std::string{line.substr(1)} : std::string{line};
            std::erase_if(paragraph, [](char c) { return c == '`' || c == '*'; });
            topics.back().text += paragraph + "\n\n";
        }
    }
    return topics;
}

Topic key_list(const Keymap& keymap) {
    Topic topic{tr("Your keys"), {}};
    for (const ActionSpec& spec : all_actions()) {
        if (keymap.keys(spec.id).empty()) continue;
        topic.text += tr("{0}: {1}", label_of(spec.id).name, keys_for(spec.id, keymap)) + '\n';
    }
    return topic;
}

}  // namespace

std::vector<Topic> search_manual(std::string_view query, const Keymap& keymap) {
    const auto guide =
        embedded_file(std::string{name_of(language_in_use(), language_names)} + ".md");
    std::vector<Topic> topics = read_guide(guide.empty() ? embedded_file("en.md") : guide);
    topics.push_back(key_list(keymap));

    const std::string wanted = normalize_input(query);
    std::erase_if(topics, [&](const Topic& topic) {
        const std::string all = normalize_input(topic.title + ' ' + topic.text);
        return std::ranges::any_of(split(wanted, " "), [&](std::string_view word) {
            return all.find(word) == std::string::npos;
        });
    });
    return topics;
}

}  // namespace smartmaze

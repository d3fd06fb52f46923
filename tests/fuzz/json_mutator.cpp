#include <boost/json/serialize.hpp>

#include "model/online/json_codec.hpp"
#include "tests/fuzz/target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace smartmaze::fuzz {
namespace {

std::vector<json::Value*> values_in(json::Value& root) {
    std::vector<json::Value*> values{&root};
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (auto* const array = values[i]->if_array()) {
            for (json::Value& item : *array) values.push_back(&item);
        } else if (auto* const object = values[i]->if_object()) {
            for (auto& member : *object) values.push_back(&member.value());
        }
    }
    return values;
}

class Mutator {
public:
    Mutator(const Texts& words, Random& random) : words_{words}, random_{random} {}

    void change(json::Value& root) {
        const auto values = values_in(root);
        json::Value& value = *values[below(values.size())];
        const json::Value other = *values[below(values.size())];

        if (below(10) == 0) {
            value = other;
        } else if (auto* const array = value.if_array()) {
            change_array(*array, other);
        } else if (auto* const object = value.if_object()) {
            change_object(*object, other);
        } else if (value.is_string()) {
            value = changed_text(std::string{value.get_string()});
        } else if (value.is_bool()) {
            value = !value.get_bool();
        } else {
            value = near_or_far(value.is_int64() ? value.get_int64() : 0);
        }
    }

private:
    std::size_t below(std::size_t count) { return random_.next() % count; }
    const std::string& word() { return words_[below(words_.size())]; }

    void change_array(json::Array& array, const json::Value& other) {
        if (!array.empty() && below(3) == 0) {
            array.erase(array.begin() + below(array.size()));
            return;
        }
        const json::Value item = array.empty() ? other : array[below(array.size())];
        array.insert(array.begin() + below(array.size() + 1), item);
    }

    void change_object(json::Object& object, const json::Value& other) {
        if (!object.empty() && below(2) == 0) {
            object.erase(object.begin() + below(object.size()));
        } else {
            object[word()] = other;
        }
    }

    std::string changed_text(std::string text) {
        // A maze travels as JSON inside a string.
        if (auto inner = mutate_json(text, words_, random_)) return *inner;
        if (below(2) == 0) return word();

        const std::size_t size = text.size();
        text.resize(size + 8);
        auto* const bytes = reinterpret_cast<std::uint8_t*>(text.data());
        text.resize(LLVMFuzzerMutate(bytes, size, text.size()));
        return text;
    }

    /// One off the number, or one off a power of two or of ten, where the limits are.
    std::int64_t near_or_far(std::int64_t number) {
        auto centre = static_cast<std::uint64_t>(number);
        if (below(2) == 0) {
            const std::uint64_t base = below(2) == 0 ? 2 : 10;
            centre = 1;
            for (std::size_t n = below(base == 2 ? 64 : 10); n > 0; --n) centre *= base;
        }
        return static_cast<std::int64_t>(centre + below(3) - 1);
    }

    const Texts& words_;
    Random& random_;
};

}  // namespace

std::optional<std::string> mutate_json(std::string_view text, const Texts& words, Random& random) {
    json::Value root = online::codec::parse(text);
    if (!root.is_structured()) return std::nullopt;

    Mutator{words, random}.change(root);
    return boost::json::serialize(root);
}

}  // namespace smartmaze::fuzz

#pragma once

#include <limits>
#include <tuple>

#include "model/formats/json/json.hpp"
#include "model/online/room_state.hpp"

/// Writes and reads a struct as JSON from one list of its members, so that the two cannot differ.
namespace smartmaze::online::codec {

template <class Struct, class Type>
struct Member {
    std::string_view key;
    Type Struct::*pointer;
};

/// A member that the protocol's first revision lacks. It is written always, and may be missing.
template <class Struct, class Type>
struct AddedMember : Member<Struct, Type> {
    Type if_missing;
};

template <class Struct, class Type>
constexpr AddedMember<Struct, Type> added(std::string_view key, Type Struct::*pointer,
                                          std::type_identity_t<Type> if_missing) {
    return {{key, pointer}, if_missing};
}

template <class Struct, class Type>
Member(const char*, Type Struct::*) -> Member<Struct, Type>;

/// A tuple of Members for a struct, and the names of the values for an enumeration.
template <class T>
inline constexpr std::tuple<> schema{};

template <class T>
constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

/// Such as "dash right".
std::string name_of(Walk walk);
Walk walk_from(const json::Field& field);

/// A walk, "jump 12" or "undo", after "second " for the second walker.
std::string name_of(const RoundMove& move);
RoundMove move_from(const json::Field& field);

/// Its `reason` is one that every game knows. An exacter one goes in `cause`.
json::Value write_refusal(const ProtocolError& error);
ProtocolError refusal_from(const json::Field& field);

template <class T>
json::Value write(const T& value) {
    if constexpr (std::is_integral_v<T> || std::same_as<T, std::string>) {
        return json::Value(value);
    } else if constexpr (std::is_enum_v<T>) {
        return json::Value(smartmaze::name_of(value, schema<T>));
    } else if constexpr (std::same_as<T, Millis>) {
        return json::Value(value.count());
    } else if constexpr (std::same_as<T, Walk> || std::same_as<T, RoundMove>) {
        return json::Value(name_of(value));
    } else if constexpr (std::same_as<T, ProtocolError>) {
        return write_refusal(value);
    } else if constexpr (List<T>) {
        json::Array array;
        for (const auto& item : value) array.push_back(write(item));
        return array;
    } else {
        json::Object object;
        [[maybe_unused]] const auto add = [&]<class M>(std::string_view key, const M& member) {
            if constexpr (!is_optional<M>) {
                object[key] = write(member);
            } else if (member) {
                object[key] = write(*member);
            }
        };
        std::apply([&](auto... each) { (add(each.key, value.*each.pointer), ...); }, schema<T>);
        return object;
    }
}

template <class T>
T read(const json::Field& field) {
    constexpr std::int64_t largest = std::numeric_limits<std::uint32_t>::max();
    if constexpr (std::same_as<T, bool>) {
        return field.flag();
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(field.integer(0, std::is_signed_v<T> ? largest / 2 : largest));
    } else if constexpr (std::same_as<T, std::string>) {
        return std::string{field.text()};
    } else if constexpr (std::is_enum_v<T>) {
        return field.choice<T>(schema<T>);
    } else if constexpr (std::same_as<T, Millis>) {
        return Millis{field.integer(-largest, largest)};
    } else if constexpr (std::same_as<T, Walk>) {
        return walk_from(field);
    } else if constexpr (std::same_as<T, RoundMove>) {
        return move_from(field);
    } else if constexpr (std::same_as<T, ProtocolError>) {
        return refusal_from(field);
    } else if constexpr (List<T>) {
        T list;
        for (std::size_t i = 0; i < field.size(); ++i)
            list.push_back(read<typename T::value_type>(field.at(i)));
        return list;
    } else {
        T value{};
        [[maybe_unused]] const auto take = [&](const auto& spec) {
            auto& member = value.*spec.pointer;
            using M = std::remove_reference_t<decltype(member)>;
            if constexpr (requires { spec.if_missing; }) {
                const auto found = field.find(spec.key);
                member = found ? read<M>(*found) : spec.if_missing;
            } else if constexpr (!is_optional<M>) {
                member = read<M>(field[spec.key]);
            } else if (const auto found = field.find(spec.key)) {
                member = read<typename M::value_type>(*found);
            }
        };
        std::apply([&](auto... each) { (take(each), ...); }, schema<T>);
        return value;
    }
}

/// Null for text that is not JSON.
json::Value parse(std::string_view text);

/// Hands the root of a text to the reader, and turns what that throws into a value.
template <class T, class Reader>
ProtocolResult<T> read_text(std::string_view text, Reader reader) {
    const json::Value root = parse(text);
    try {
        return reader(json::Field{root});
    } catch (const json::ReadError& thrown) {
        return ProtocolError{ProtocolErrorCode::malformed, 0, thrown.error.key};
    }
}

}  // namespace smartmaze::online::codec

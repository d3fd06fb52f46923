#include "app/hosting/gallery_routes.hpp"

#include "model/online/name_validation.hpp"
#include "model/online/room_messages.hpp"
#include "model/share/code_alphabet.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::online {
namespace {

constexpr unsigned ok = 200;

std::optional<std::string> empty_body_if(bool is_allowed) {
    return is_allowed ? std::optional<std::string>{"{}"} : std::nullopt;
}

unsigned status_for(ProtocolErrorCode code) {
    switch (code) {
    case ProtocolErrorCode::wrong_token: return 403;
    case ProtocolErrorCode::not_found: return 404;
    case ProtocolErrorCode::too_large:
    case ProtocolErrorCode::maze_too_large: return 413;
    case ProtocolErrorCode::too_fast:
    case ProtocolErrorCode::too_many_guesses: return 429;
    case ProtocolErrorCode::store_failed: return 500;
    case ProtocolErrorCode::server_busy:
    case ProtocolErrorCode::too_many_connections: return 503;
    case ProtocolErrorCode::gallery_full: return 507;
    default: return 400;
    }
}

}  // namespace

HttpReply reply_with(const ProtocolError& error) {
    return {status_for(error.code), write_body(error)};
}

HttpReply GalleryRoutes::answer(const HttpRequest& request, const std::string& address,
                                Millis now) {
    if (request.method == "GET" && request.target == "/health")
        return {ok, R"({"version":)" + std::to_string(protocol_version) + '}'};
    const std::size_t cost = cost_of(request.body.size());
    if (!requests_.has(address, now, cost)) return reply_with({ProtocolErrorCode::too_fast});
    requests_.spend(address, now, cost);

    try {
        return route(request, address, now);
    } catch (const DatabaseError& error) {
        return reply_with({ProtocolErrorCode::store_failed, 0, error.what()});
    }
}

HttpReply GalleryRoutes::route(const HttpRequest& request, const std::string& address, Millis now) {
    const std::string_view target = request.target;
    const auto path = split(target.substr(0, target.find('?')), "/");
    if (path.size() < 2 || path[0] != "api" || path[1] != "mazes")
        return reply_with({ProtocolErrorCode::not_found});

    const bool is_get = request.method == "GET";
    const bool is_post = request.method == "POST";
    if (path.size() == 2 && is_post) return publish(request);
    if (path.size() == 2 && is_get) {
        const auto from = parse_number<std::uint32_t>(parameter_of(target, "from")).value_or(0);
        const std::string words = parameter_of(target, "search");
        if (parameter_of(target, "held") != "true")
            return {ok, write_body(store_.search(words, from))};
        return with_token(address, now, [&] {
            return store_.is_host(request.token)
                       ? std::optional{write_body(store_.search(words, from, true))}
                       : std::nullopt;
        });
    }

    const auto code = path.size() > 2 ? normalize_code(percent_decoded(path[2])) : std::nullopt;
    const auto maze = code ? store_.maze(*code, request.token) : std::nullopt;
    if (!maze) return reply_with({ProtocolErrorCode::not_found});

    if (path.size() == 3 && is_get) return {ok, *maze};
    if (path.size() == 3 && request.method == "DELETE") {
        return with_token(address, now,
                          [&] { return empty_body_if(store_.remove(*code, request.token)); });
    }
    if (path.size() == 4 && path[3] == "approve" && is_post) {
        return with_token(address, now, [&] {
            const bool is_host = store_.is_host(request.token);
            if (is_host) store_.approve(*code);
            return empty_body_if(is_host);
        });
    }

    const bool is_runs = path.size() == 4 && path[3] == "runs";
    if (is_runs && is_get) return {ok, write_body(store_.best_runs(*code))};
    if (is_runs && is_post) return submit(*code, *maze, request.body);
    return reply_with({ProtocolErrorCode::not_found});
}

HttpReply GalleryRoutes::with_token(
    const std::string& address, Millis now,
    const std::function<std::optional<std::string>()>& body_if_allowed) {
    if (!guesses_.has(address, now)) return reply_with({ProtocolErrorCode::too_many_guesses});
    if (auto body = body_if_allowed()) return {ok, *std::move(body)};
    guesses_.spend(address, now);
    return reply_with({ProtocolErrorCode::wrong_token});
}

HttpReply GalleryRoutes::publish(const HttpRequest& request) {
    const std::string given = parameter_of(request.target, "author");
    const ProtocolResult<std::string> author = given.empty() ? given : check_name(given);
    if (!author) return reply_with(author.error());

    const auto shared = check_shared_maze(request.body);
    if (!shared) return reply_with(shared.error());

    if (!shared->maze.pieces.empty()) return reply_with({ProtocolErrorCode::has_pieces});

    const auto published = store_.add(*shared, *author, holds_new_mazes_);
    if (!published) return reply_with(published.error());
    return {ok, write_body(*published)};
}

HttpReply GalleryRoutes::submit(const std::string& code, std::string_view maze,
                                std::string_view body) {
    const auto read = read_body<Attempt>(body);
    if (!read) return reply_with(read.error());

    const auto& attempt = *read;
    const auto name = check_name(attempt.name);
    if (!name) return reply_with(name.error());

    const auto document = read_shared_maze(maze);
    if (!document) return reply_with(document.error());

    const auto run = replay(document->maze, attempt.walks);
    if (!run || !run->finished()) return reply_with({ProtocolErrorCode::illegal_run});

    store_.add_run(code, {*name, run->steps()});
    return {ok, write_body(store_.best_runs(code))};
}

}  // namespace smartmaze::online

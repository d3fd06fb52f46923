#pragma once

#include <functional>
#include "app/hosting/gallery_store.hpp"
#include "model/online/http.hpp"
#include "model/online/limits.hpp"

namespace smartmaze::online {

/// The gallery's HTTP API. It handles every request that is not a WebSocket upgrade.
class GalleryRoutes {
public:
    GalleryRoutes(GalleryStore store, const Limits& limits, bool holds_new_mazes)
        : store_{std::move(store)},
          holds_new_mazes_{holds_new_mazes}, requests_{limits.requests}, guesses_{limits.guesses} {}

    const std::string& host_token() const { return store_.host_token(); }

    void forget_earlier_host_tokens() { store_.forget_earlier_host_tokens(); }

    HttpReply answer(const HttpRequest& request, const std::string& address, Millis now);

private:
    HttpReply route(const HttpRequest& request, const std::string& address, Millis now);
    /// Counts a wrong token against the address.
    HttpReply with_token(const std::string& address, Millis now,
                         const std::function<std::optional<std::string>()>& body_if_allowed);
    HttpReply publish(const HttpRequest& request);
    HttpReply submit(const std::string& code, std::string_view maze, std::string_view body);

    GalleryStore store_;
    bool holds_new_mazes_;
    AddressRateLimiter requests_;
    AddressRateLimiter guesses_;
};

/// An error response, with the HTTP status that suits the error's code.
HttpReply reply_with(const ProtocolError& error);

}  // namespace smartmaze::online

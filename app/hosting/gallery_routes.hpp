#pragma once

#include "app/hosting/gallery_store.hpp"
#include "model/online/http.hpp"
#include "model/online/limits.hpp"

namespace smartmaze::online {

/// The gallery's HTTP API. It handles every request that is not a WebSocket upgrade.
class GalleryRoutes {
public:
    GalleryRoutes(GalleryStore store, const Limits& limits)
        : store_{std::move(store)}, requests_{limits.requests}, guesses_{limits.guesses} {}

    const std::string& host_token() const { return store_.host_token(); }

    HttpReply answer(const HttpRequest& request, const std::string& address, Millis now);

private:
    HttpReply route(const HttpRequest& request, const std::string& address, Millis now);
    HttpReply publish(const HttpRequest& request);
    HttpReply submit(const std::string& code, std::string_view maze, std::string_view body);

    GalleryStore store_;
    AddressRateLimiter requests_;
    AddressRateLimiter guesses_;
};

/// An error response, with the HTTP status that suits the error's code.
HttpReply reply_with(const ProtocolError& error);

}  // namespace smartmaze::online

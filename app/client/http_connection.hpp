#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "app/client/connection.hpp"

namespace smartmaze::online {

/// One HTTP request and its reply.
class HttpConnection : public Connection {
public:
    HttpConnection(boost::asio::io_context& io, Address server, Millis timeout, HttpRequest request,
                   std::function<void(HttpReply)> handler)
        : Connection{io, std::move(server), timeout}, stream_{io}, handler_{std::move(handler)} {
        request_.method_string(request.method);
        request_.target(request.target);
        request_.set(Field::host, authority_of(this->server()));
        if (!request.token.empty()) request_.set(Field::authorization, "Bearer " + request.token);
        if (!request.body.empty()) request_.set(Field::content_type, "application/json");
        request_.body() = std::move(request.body);
        request_.prepare_payload();
        parser_.body_limit(most_bytes);
    }

private:
    using Field = boost::beast::http::field;
    using Body = boost::beast::http::string_body;

    ClientStream& stream() override { return stream_; }

    void connected() override {
        boost::beast::http::async_write(stream_, request_, then([this](std::size_t) { read(); }));
    }

    void read() {
        auto received = then([this](std::size_t) {
            reply_ = {parser_.get().result_int(), std::move(parser_.get().body())};
            end();
        });
        boost::beast::http::async_read(stream_, buffer_, parser_, std::move(received));
    }

    void ended() override {
        handler_(tls_failure().empty() ? std::move(reply_) : HttpReply{0, tls_failure()});
    }

    ClientStream stream_;
    std::function<void(HttpReply)> handler_;
    boost::beast::http::request<Body> request_;
    boost::beast::http::response_parser<Body> parser_;
    boost::beast::flat_buffer buffer_;
    HttpReply reply_;
};

}  // namespace smartmaze::online

#include <arpa/inet.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>

#include "app/client/tls_session.hpp"

namespace smartmaze::online {
namespace {

/// One for the process, since reading the system's certificates is slow.
SSL_CTX* shared_context() {
    static SSL_CTX* const context = [] {
        SSL_CTX* const made = SSL_CTX_new(TLS_client_method());
        if (made == nullptr) throw std::bad_alloc{};
        SSL_CTX_set_min_proto_version(made, TLS1_2_VERSION);
        SSL_CTX_set_verify(made, SSL_VERIFY_PEER, nullptr);
        SSL_CTX_set_default_verify_paths(made);
        return made;
    }();
    return context;
}

bool is_numeric(const std::string& host) {
    in6_addr address{};
    return inet_pton(AF_INET, host.c_str(), &address) == 1 ||
           inet_pton(AF_INET6, host.c_str(), &address) == 1;
}

ProtocolErrorCode cause_of_failed_handshake(const SSL* ssl) {
    switch (SSL_get_verify_result(ssl)) {
    case X509_V_OK: return ProtocolErrorCode::no_tls;
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH: return ProtocolErrorCode::wrong_certificate;
    case X509_V_ERR_CERT_HAS_EXPIRED:
    case X509_V_ERR_CERT_NOT_YET_VALID: return ProtocolErrorCode::expired_certificate;
    default: return ProtocolErrorCode::untrusted_certificate;
    }
}

}  // namespace

struct TlsSession::State {
    std::unique_ptr<SSL, void (*)(SSL*)> ssl{SSL_new(shared_context()), SSL_free};
    bool is_open = false;
};

TlsSession::TlsSession(const std::string& host) : state_{std::make_unique<State>()} {
    SSL* const ssl = state_->ssl.get();
    if (ssl == nullptr) throw std::bad_alloc{};
    SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_connect_state(ssl);
    SSL_set_hostflags(ssl, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);

    const bool is_named =
        is_numeric(host) ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1
                         : SSL_set1_host(ssl, host.c_str()) == 1 &&
                               SSL_set_tlsext_host_name(ssl, host.c_str()) == 1;
    if (!is_named || SSL_get_rbio(ssl) == nullptr || SSL_get_wbio(ssl) == nullptr)
        throw std::runtime_error{"TLS cannot be set up"};
}

TlsSession::~TlsSession() = default;

std::optional<ProtocolErrorCode> TlsSession::receive(std::string_view bytes, std::string& plain) {
    SSL* const ssl = state_->ssl.get();
    const auto size = static_cast<int>(bytes.size());
    if (size > 0 && BIO_write(SSL_get_rbio(ssl), bytes.data(), size) != size)
        throw std::bad_alloc{};

    // Reading does the handshake too.
    ERR_clear_error();
    std::array<char, 4096> piece{};
    std::size_t count = 0;
    while (SSL_read_ex(ssl, piece.data(), piece.size(), &count) == 1)
        plain.append(piece.data(), count);
    const bool waits = SSL_get_error(ssl, 0) == SSL_ERROR_WANT_READ;
    state_->is_open |= SSL_is_init_finished(ssl) == 1;

    if (waits) return std::nullopt;
    return state_->is_open ? ProtocolErrorCode::unreachable : cause_of_failed_handshake(ssl);
}

bool TlsSession::is_open() const {
    return state_->is_open;
}

bool TlsSession::send(std::string_view plain) {
    std::size_t count = 0;
    return plain.empty() ||
           SSL_write_ex(state_->ssl.get(), plain.data(), plain.size(), &count) == 1;
}

std::string TlsSession::take_outgoing() {
    BIO* const outgoing = SSL_get_wbio(state_->ssl.get());
    std::string bytes(BIO_ctrl_pending(outgoing), '\0');
    BIO_read(outgoing, bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

}  // namespace smartmaze::online

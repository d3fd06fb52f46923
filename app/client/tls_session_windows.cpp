#include <windows.h>
// These headers need windows.h first.
#define SECURITY_WIN32
#include <schannel.h>
#include <security.h>
#include <wincrypt.h>

#include <array>
#include <span>
#include <stdexcept>
#include <utility>

#include "app/client/tls_session.hpp"

namespace smartmaze::online {
namespace {

SecBuffer buffer_over(std::span<char> bytes, ULONG type) {
    return {static_cast<ULONG>(bytes.size()), type, bytes.data()};
}

SecBufferDesc list_of(std::span<SecBuffer> buffers) {
    return {SECBUFFER_VERSION, static_cast<ULONG>(buffers.size()), buffers.data()};
}

/// How many bytes at the end of the input Schannel has not used.
std::size_t extra_in(std::span<const SecBuffer> buffers) {
    for (const SecBuffer& buffer : buffers) {
        if (buffer.BufferType == SECBUFFER_EXTRA) return buffer.cbBuffer;
    }
    return 0;
}

/// By the system's own store and its policy for servers.
std::optional<ProtocolErrorCode> check_certificate(PCCERT_CONTEXT certificate, std::wstring host) {
    std::string purpose = szOID_PKIX_KP_SERVER_AUTH;
    LPSTR purposes = purpose.data();
    CERT_CHAIN_PARA wanted{};
    wanted.cbSize = sizeof wanted;
    wanted.RequestedUsage = {USAGE_MATCH_TYPE_AND, {1, &purposes}};
    PCCERT_CHAIN_CONTEXT chain = nullptr;
    if (CertGetCertificateChain(nullptr, certificate, nullptr, certificate->hCertStore, &wanted, 0,
                                nullptr, &chain) == FALSE)
        return ProtocolErrorCode::untrusted_certificate;

    SSL_EXTRA_CERT_CHAIN_POLICY_PARA server{};
    server.cbSize = sizeof server;
    server.dwAuthType = AUTHTYPE_SERVER;
    server.pwszServerName = host.data();
    CERT_CHAIN_POLICY_PARA policy{sizeof policy, 0, &server};
    CERT_CHAIN_POLICY_STATUS status{};
    status.cbSize = sizeof status;
    const bool is_checked =
        CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &status) != FALSE;
    // Wine's policy passes a chain that ends short of any authority.
    const bool is_chain_sound = chain->TrustStatus.dwErrorStatus == CERT_TRUST_NO_ERROR;
    CertFreeCertificateChain(chain);

    if (!is_checked) return ProtocolErrorCode::untrusted_certificate;
    switch (static_cast<HRESULT>(status.dwError)) {
    case S_OK:
        return is_chain_sound ? std::nullopt
                              : std::optional{ProtocolErrorCode::untrusted_certificate};
    case CERT_E_CN_NO_MATCH: return ProtocolErrorCode::wrong_certificate;
    case CERT_E_EXPIRED: return ProtocolErrorCode::expired_certificate;
    default: return ProtocolErrorCode::untrusted_certificate;
    }
}

}  // namespace

struct TlsSession::State {
    /// The address has only ASCII in it.
    explicit State(const std::string& name) : host{name.begin(), name.end()} {
        // The certificate is checked afterwards, by a call that tells what is wrong with it.
        SCHANNEL_CRED options{};
        options.dwVersion = SCHANNEL_CRED_VERSION;
        options.grbitEnabledProtocols = SP_PROT_TLS1_2_CLIENT;
        options.dwFlags =
            SCH_CRED_MANUAL_CRED_VALIDATION | SCH_CRED_NO_DEFAULT_CREDS | SCH_USE_STRONG_CRYPTO;
        std::wstring package = UNISP_NAME_W;
        if (AcquireCredentialsHandleW(nullptr, package.data(), SECPKG_CRED_OUTBOUND, nullptr,
                                      &options, nullptr, nullptr, &credentials,
                                      nullptr) != SEC_E_OK)
            throw std::runtime_error{"TLS cannot be set up"};
    }

    ~State() {
        if (has_context) DeleteSecurityContext(&context);
        FreeCredentialsHandle(&credentials);
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;

    std::optional<ProtocolErrorCode> shake_hands() {
        while (!is_open && (!has_context || !incoming.empty())) {
            std::array input{buffer_over(incoming, SECBUFFER_TOKEN),
                             buffer_over({}, SECBUFFER_EMPTY)};
            std::array output{buffer_over({}, SECBUFFER_TOKEN)};
            SecBufferDesc input_list = list_of(input);
            SecBufferDesc output_list = list_of(output);
            constexpr ULONG wanted = ISC_REQ_ALLOCATE_MEMORY | ISC_REQ_CONFIDENTIALITY |
                                     ISC_REQ_REPLAY_DETECT | ISC_REQ_SEQUENCE_DETECT |
                                     ISC_REQ_STREAM | ISC_REQ_USE_SUPPLIED_CREDS;
            ULONG granted = 0;
            const SECURITY_STATUS status = InitializeSecurityContextW(
                &credentials, has_context ? &context : nullptr, host.data(), wanted, 0, 0,
                has_context ? &input_list : nullptr, 0, &context, &output_list, &granted, nullptr);
            if (output[0].pvBuffer != nullptr) {
                outgoing.append(static_cast<const char*>(output[0].pvBuffer), output[0].cbBuffer);
                FreeContextBuffer(output[0].pvBuffer);
            }

            if (status == SEC_E_INCOMPLETE_MESSAGE) break;
            if (status != SEC_E_OK && status != SEC_I_CONTINUE_NEEDED)
                return ProtocolErrorCode::no_tls;
            has_context = true;
            incoming.erase(0, incoming.size() - extra_in(input));
            if (status == SEC_E_OK) return open();
        }
        return std::nullopt;
    }

    std::optional<ProtocolErrorCode> open() {
        PCCERT_CONTEXT certificate = nullptr;
        if (QueryContextAttributesW(&context, SECPKG_ATTR_STREAM_SIZES, &sizes) != SEC_E_OK ||
            QueryContextAttributesW(&context, SECPKG_ATTR_REMOTE_CERT_CONTEXT, &certificate) !=
                SEC_E_OK ||
            certificate == nullptr)
            return ProtocolErrorCode::no_tls;

        const auto error = check_certificate(certificate, host);
        CertFreeCertificateContext(certificate);
        is_open = !error;
        return error;
    }

    /// A request to negotiate again ends the session too, since it could bring another certificate.
    std::optional<ProtocolErrorCode> decrypt(std::string& plain) {
        while (is_open && !incoming.empty()) {
            std::array<SecBuffer, 4> buffers{buffer_over(incoming, SECBUFFER_DATA)};
            SecBufferDesc list = list_of(buffers);
            const SECURITY_STATUS status = DecryptMessage(&context, &list, 0, nullptr);
            if (status == SEC_E_INCOMPLETE_MESSAGE) break;
            if (status != SEC_E_OK) return ProtocolErrorCode::unreachable;

            for (const SecBuffer& buffer : buffers) {
                if (buffer.BufferType == SECBUFFER_DATA)
                    plain.append(static_cast<const char*>(buffer.pvBuffer), buffer.cbBuffer);
            }
            incoming.erase(0, incoming.size() - extra_in(buffers));
        }
        return std::nullopt;
    }

    bool encrypt(std::string_view plain) {
        std::string record =
            std::string(sizes.cbHeader, '\0').append(plain).append(sizes.cbTrailer, '\0');
        const std::span bytes{record};
        std::array buffers{buffer_over(bytes.first(sizes.cbHeader), SECBUFFER_STREAM_HEADER),
                           buffer_over(bytes.subspan(sizes.cbHeader, plain.size()), SECBUFFER_DATA),
                           buffer_over(bytes.last(sizes.cbTrailer), SECBUFFER_STREAM_TRAILER),
                           buffer_over({}, SECBUFFER_EMPTY)};
        SecBufferDesc list = list_of(buffers);
        if (EncryptMessage(&context, 0, &list, 0) != SEC_E_OK) return false;

        for (const SecBuffer& buffer : std::span{buffers}.first(3))
            outgoing.append(static_cast<const char*>(buffer.pvBuffer), buffer.cbBuffer);
        return true;
    }

    std::wstring host;
    CredHandle credentials{};
    CtxtHandle context{};
    SecPkgContext_StreamSizes sizes{};
    bool has_context = false;
    bool is_open = false;
    std::string incoming;
    std::string outgoing;
};

TlsSession::TlsSession(const std::string& host) : state_{std::make_unique<State>(host)} {}

TlsSession::~TlsSession() = default;

std::optional<ProtocolErrorCode> TlsSession::receive(std::string_view bytes, std::string& plain) {
    state_->incoming += bytes;
    if (const auto error = state_->shake_hands()) return error;
    return state_->decrypt(plain);
}

bool TlsSession::is_open() const {
    return state_->is_open;
}

bool TlsSession::send(std::string_view plain) {
    while (!plain.empty()) {
        const std::string_view part = plain.substr(0, state_->sizes.cbMaximumMessage);
        if (!state_->is_open || !state_->encrypt(part)) return false;
        plain.remove_prefix(part.size());
    }
    return true;
}

std::string TlsSession::take_outgoing() {
    return std::exchange(state_->outgoing, {});
}

}  // namespace smartmaze::online

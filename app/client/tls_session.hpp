#pragma once

#include <memory>
#include <optional>
#include <string>
#include "model/online/protocol_error.hpp"

namespace smartmaze::online {

/// The client's end of TLS, with no socket in it. It opens only if the system trusts the server's
/// certificate for the host. Each platform has its own file: OpenSSL's, and Schannel's.
class TlsSession {
public:
    explicit TlsSession(const std::string& host);
    ~TlsSession();

    /// Takes bytes from the server, or none to begin, and adds what they decrypt to to `plain`. It
    /// may have added some even if it fails. The end of the session is `unreachable`.
    std::optional<ProtocolErrorCode> receive(std::string_view bytes, std::string& plain);

    /// Whether the handshake is done.
    bool is_open() const;

    /// False if it could not be encrypted.
    bool send(std::string_view plain);

    /// The bytes to send to the server, which the other calls have left.
    std::string take_outgoing();

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace smartmaze::online

#pragma once

#include <wx/image.h>
#include <wx/mstream.h>

#include <string>

namespace smartmaze::test {

/// The bytes of a picture file, as another program would save it.
template <class Handler>
std::string encoded(wxImage image) {
    wxMemoryOutputStream stream;
    Handler{}.SaveFile(&image, stream, false);
    std::string bytes(stream.GetSize(), '\0');
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

}  // namespace smartmaze::test

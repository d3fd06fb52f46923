#include <wx/init.h>

#include <clocale>
#include <vector>

#include <wx/app.h>
#include "view/wx_string.hpp"

int main(int argc, char** argv) {
    wxDISABLE_DEBUG_SUPPORT();

    // wxWidgets reads the environment by the locale, and in plain C a Chinese folder comes out
    // empty.
    std::setlocale(LC_CTYPE, "C.UTF-8");

    // wxWidgets would read the arguments as Latin-1 even so.
    std::vector<std::wstring> words(static_cast<std::size_t>(argc));
    std::vector<wchar_t*> arguments;
    for (std::wstring& word : words) {
        word = smartmaze::wx(argv[arguments.size()]).ToStdWstring();
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    return wxEntry(argc, arguments.data());
}

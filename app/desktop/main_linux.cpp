#include <wx/init.h>

#include <vector>

#include "view/wx_text.hpp"

int main(int argc, char** argv) {
    // wxWidgets would read them by the locale, which spoils a Chinese path where that is plain C.
    std::vector<std::wstring> words(static_cast<std::size_t>(argc));
    std::vector<wchar_t*> arguments;
    for (std::wstring& word : words) {
        word = smartmaze::wx(argv[arguments.size()]).ToStdWstring();
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    return wxEntry(argc, arguments.data());
}

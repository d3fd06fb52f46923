#include <wx/init.h>

#include <clocale>

int main(int argc, char** argv) {
    // wxWidgets reads arguments and the environment by the locale. In plain C a Chinese path in
    // either would come out empty.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    return wxEntry(argc, argv);
}

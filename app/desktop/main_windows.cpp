#include <wx/app.h>

wxIMPLEMENT_WXWIN_MAIN

// Boost.JSON is compiled here, once, so that no platform needs a prebuilt library of it.
#include <boost/json/src.hpp>

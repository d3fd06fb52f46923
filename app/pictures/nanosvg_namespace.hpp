#pragma once

// The library includes these, and they must stay outside the namespace.
#include <math.h>    // NOLINT(modernize-deprecated-headers)
#include <stdio.h>   // NOLINT(modernize-deprecated-headers)
#include <stdlib.h>  // NOLINT(modernize-deprecated-headers)
#include <string.h>  // NOLINT(modernize-deprecated-headers)

#define NANOSVG_CPLUSPLUS
#define NANOSVGRAST_CPLUSPLUS

/// NanoSVG, kept apart from the older copy inside wxWidgets.
namespace smartmaze::nanosvg {
#include <nanosvg/nanosvgrast.h>
}  // namespace smartmaze::nanosvg

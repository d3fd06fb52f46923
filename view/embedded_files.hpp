#pragma once

#include <string_view>

/// Files that the build compiles into the programs; see cmake/embed.cmake.
namespace smartmaze::embedded {

std::string_view catalog_zh_CN();
std::string_view manual_en();
std::string_view manual_zh_CN();
std::string_view icon_png();

}  // namespace smartmaze::embedded

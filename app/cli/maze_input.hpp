#pragma once

#include "app/cli/options.hpp"
#include "model/share/share_code.hpp"

namespace smartmaze::cli {

/// The one that was given, or a random one, which is then reported so that it can be given again.
Result<Seed> seed_from(const Options& options, Streams streams);

/// The grid and the recipe that are asked for, by a share code or by the options and this seed.
Result<MazeSpec> spec_from(const Options& options, Seed seed);

Result<Document> make_maze(const Options& options, Seed seed, Streams streams);

/// It warns of a picture that may have been misread.
Result<Document> open_maze(const std::string& path, const Options& options, Streams streams);

/// Why open_maze() failed, with a hint if the path is really a share code.
std::string explain_maze_not_opened(const std::string& path, const Error& error);

/// Prints the cause.
Status fail(const std::string& cause, Streams streams);

}  // namespace smartmaze::cli

#pragma once

#include "app/control/task_runner.hpp"
#include "view/presenter.hpp"

namespace smartmaze {

/// Has the player check a maze against its picture, if it is in doubt or its ends were assumed.
/// They may mend it, or crop the picture for another reading. Nothing if they cancel.
std::optional<Document> check_picture_maze(Document document, const PagePicture& picture,
                                           TaskRunner& tasks, Dialogs& dialogs, Prompts& prompts);

}  // namespace smartmaze

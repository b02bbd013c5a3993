#include "squall/base/files.h"
#include "squall/base/language.h"

const char *file_explain(SystemResult result)
{
    switch (result) {
    case SYSTEM_ABSENT:
        return tr("No such file or directory");
    case SYSTEM_TAKEN:
        return tr("That name is taken");
    case SYSTEM_TOO_LONG:
        return tr("File name too long");
    case SYSTEM_DENIED:
        return tr("Permission denied");
    case SYSTEM_READ_ONLY:
        return tr("The disk is read-only");
    case SYSTEM_FULL:
        return tr("No space left on the disk");
    case SYSTEM_IN_USE:
        return tr("Another program is using it");
    case SYSTEM_NOT_FOLDER:
        return tr("Part of the path is not a folder");
    case SYSTEM_TOO_LARGE:
        return tr("File too large");
    case SYSTEM_FAULTY:
        return tr("The disk reported a fault");
    default:
        return system_explain(result);
    }
}

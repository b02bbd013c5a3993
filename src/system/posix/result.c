#include "result.h"

#include <errno.h>
#include <string.h>

static const struct {
    SystemResult result;
    int number;
} named[] = {
    {SYSTEM_ABSENT, ENOENT},      {SYSTEM_TAKEN, EEXIST},    {SYSTEM_TOO_LONG, ENAMETOOLONG},
    {SYSTEM_DENIED, EACCES},      {SYSTEM_DENIED, EPERM},    {SYSTEM_READ_ONLY, EROFS},
    {SYSTEM_FULL, ENOSPC},        {SYSTEM_FULL, EDQUOT},     {SYSTEM_IN_USE, EBUSY},
    {SYSTEM_NOT_FOLDER, ENOTDIR}, {SYSTEM_TOO_LARGE, EFBIG}, {SYSTEM_FAULTY, EIO},
};

SystemResult posix_failure(void)
{
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (named[i].number == errno) {
            return named[i].result;
        }
    }
    return errno > 0 ? errno : SYSTEM_FAULTY;
}

SystemResult posix_result(int returned)
{
    return returned == 0 ? SYSTEM_OK : posix_failure();
}

const char *system_explain(SystemResult result)
{
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        if (named[i].result == result) {
            return strerror(named[i].number);
        }
    }
    return strerror(result);
}

#include "squall/system/system.h"

int system_run(int count, char **arguments, int (*program)(int count, char **arguments))
{
    return program(count, arguments);
}

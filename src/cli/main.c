#include "squall/cli/cli.h"
#include "squall/system/system.h"

int main(int argc, char **argv)
{
    return system_run(argc, argv, cli_main);
}

#include <stdio.h>

int main(void)
{
    puts("squall");
    return 0;
}

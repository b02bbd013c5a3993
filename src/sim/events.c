#include "squall/sim/events.h"

const char *event_name(EventType type)
{
#define EVENT_NAME(constant, name) name,
    static const char *const names[] = {EVENT_TYPES(EVENT_NAME)};
#undef EVENT_NAME
    return names[type];
}

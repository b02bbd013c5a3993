#include "squall/platform/seats.h"

unsigned seats_taken(const Seats *seats)
{
    unsigned taken = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        taken |= seats->at[seat].kind != SEAT_EMPTY ? 1U << seat : 0;
    }
    return taken != 0 ? taken : 1;
}

int seats_count(const Seats *seats)
{
    int count = 0;
    for (unsigned taken = seats_taken(seats); taken != 0; taken >>= 1) {
        count += (int)(taken & 1);
    }
    return count;
}

// NO_SEAT in a crew.
static int lone_seat(const Seats *seats)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_taken(seats) == 1U << seat) {
            return seat;
        }
    }
    return NO_SEAT;
}

int seats_find(const Seats *seats, SeatKind kind)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seats->at[seat].kind == kind) {
            return seat;
        }
    }
    return NO_SEAT;
}

static Seat seat_with(SDL_JoystickID pad)
{
    return (Seat){pad == NO_PAD ? SEAT_KEYBOARD : SEAT_PAD, pad};
}

static bool has_device(Seat seat, SDL_JoystickID pad)
{
    return seat.kind != SEAT_EMPTY && seat.kind != SEAT_LOST_PAD && seat.pad == pad;
}

static bool is_anyones(const Seats *seats, SDL_JoystickID pad)
{
    bool is_found = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        is_found |= has_device(seats->at[seat], pad);
    }
    return is_found;
}

bool seats_hears(const Seats *seats, int seat, SDL_JoystickID pad)
{
    return seat == lone_seat(seats) || has_device(seats->at[seat], pad);
}

int seats_owner(const Seats *seats, SDL_JoystickID pad)
{
    int seat = MAX_SEATS - 1;
    while (seat != NO_SEAT && !seats_hears(seats, seat, pad)) {
        seat--;
    }
    return seat;
}

Layout seats_layout(const Seats *seats, int seat, Device device)
{
    if (device == DEVICE_PAD) {
        return seat == 0 ? LAYOUT_USUAL : (Layout)(LAYOUT_SECOND_PAD + seat - 1);
    }
    SeatKind kind = seats->at[seat].kind;
    return kind == SEAT_LEFT_KEYS    ? LAYOUT_LEFT_KEYS
           : kind == SEAT_RIGHT_KEYS ? LAYOUT_RIGHT_KEYS
                                     : LAYOUT_USUAL;
}

void seats_offer_pad(Seats *seats, SDL_JoystickID pad)
{
    int lost = seats_find(seats, SEAT_LOST_PAD);
    if (lost != NO_SEAT && pad != NO_PAD && !is_anyones(seats, pad)) {
        seats->at[lost] = seat_with(pad);
    }
}

void seats_note_press(Seats *seats, SDL_JoystickID pad, bool steers)
{
    int lone = lone_seat(seats);
    if (lone != NO_SEAT && (steers || (pad != NO_PAD && seats->at[lone].kind == SEAT_EMPTY))) {
        seats->at[lone] = seat_with(pad);
    }
    seats_offer_pad(seats, pad);
}

bool seats_has_room(const Seats *seats, SDL_JoystickID pad)
{
    if (seats_count(seats) == MAX_SEATS) {
        return false;
    }
    return pad == NO_PAD ? seats_find(seats, SEAT_RIGHT_KEYS) == NO_SEAT : !is_anyones(seats, pad);
}

int seats_join(Seats *seats, SDL_JoystickID pad)
{
    if (!seats_has_room(seats, pad)) {
        return NO_SEAT;
    }
    int lone = lone_seat(seats);
    if (lone != NO_SEAT && !has_device(seats->at[lone], seats->at[lone].pad)) {
        seats->at[lone] = seat_with(NO_PAD); // the one device that he is sure to have
    }
    int sharer = pad == NO_PAD ? seats_find(seats, SEAT_KEYBOARD) : NO_SEAT;
    int seat = seats_find(seats, SEAT_EMPTY);
    seats->at[seat] = seat_with(pad);
    if (sharer != NO_SEAT) {
        seats->at[sharer].kind = SEAT_LEFT_KEYS;
        seats->at[seat].kind = SEAT_RIGHT_KEYS;
    }
    return seat;
}

void seats_leave(Seats *seats, int seat)
{
    if (seats_count(seats) == 1) {
        return;
    }
    bool had_keys = has_device(seats->at[seat], NO_PAD);
    seats->at[seat] = (Seat){.kind = SEAT_EMPTY};
    for (int other = 0; had_keys && other < MAX_SEATS; other++) {
        if (has_device(seats->at[other], NO_PAD)) {
            seats->at[other].kind = SEAT_KEYBOARD;
        }
    }
}

bool seats_lose_pad(Seats *seats, SDL_JoystickID pad)
{
    int owner = seats_owner(seats, pad);
    if (owner != NO_SEAT && has_device(seats->at[owner], pad)) {
        seats->at[owner].kind = SEAT_LOST_PAD;
    }
    return owner != NO_SEAT;
}

void seats_drop_lost(Seats *seats)
{
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (seats->at[seat].kind == SEAT_LOST_PAD) {
            seats_leave(seats, seat);
        }
    }
}

void seats_renumber(Seats *seats)
{
    int lone = lone_seat(seats);
    if (lone != NO_SEAT) {
        *seats = (Seats){{seats->at[lone]}};
    }
}

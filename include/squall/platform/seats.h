// Which player has which device. A seat's number is that of its hero. One player alone has every
// device; in a crew each has one, or half of the keyboard.
#pragma once

#include <SDL.h>

#include "squall/platform/bindings.h"

enum {
    MAX_SEATS = 4,
    NO_SEAT = -1,
    NO_PAD = -1, // stands for the keyboard and the mouse
};

typedef enum {
    SEAT_EMPTY,
    SEAT_KEYBOARD,
    SEAT_LEFT_KEYS,
    SEAT_RIGHT_KEYS,
    SEAT_PAD,
    SEAT_LOST_PAD, // unplugged, and kept for the next spare one
} SeatKind;

typedef struct {
    SeatKind kind;
    SDL_JoystickID pad;
} Seat;

// A zeroed Seats has one player, who has not yet shown which device is his.
typedef struct {
    Seat at[MAX_SEATS];
} Seats;

// As the bits 1 << seat. There is always at least one.
unsigned seats_taken(const Seats *seats);
int seats_count(const Seats *seats);

// The first of this kind, or NO_SEAT.
int seats_find(const Seats *seats, SeatKind kind);

// Whether this pad, or the keyboard for NO_PAD, works that seat's hero.
bool seats_hears(const Seats *seats, int seat, SDL_JoystickID pad);

// The last seat that does, or NO_SEAT.
int seats_owner(const Seats *seats, SDL_JoystickID pad);

Layout seats_layout(const Seats *seats, int seat, Device device);

// Call it for every press. A lone player's device is the last that `steers`, so that a friend who
// tries a button before joining does not take it from him. A spare pad takes a lost one's seat.
void seats_note_press(Seats *seats, SDL_JoystickID pad, bool steers);

// Whether there is room for this device to join. The keyboard has room for two.
bool seats_has_room(const Seats *seats, SDL_JoystickID pad);

// Returns the new player's seat, or NO_SEAT. Whoever had the whole keyboard keeps its left half.
int seats_join(Seats *seats, SDL_JoystickID pad);

// The last player cannot leave. One who shared the keyboard with this one gets all of it.
void seats_leave(Seats *seats, int seat);

// A pad that is plugged in takes a lost one's seat.
void seats_offer_pad(Seats *seats, SDL_JoystickID pad);

// Returns whether anyone could have been playing with it.
bool seats_lose_pad(Seats *seats, SDL_JoystickID pad);

// For when play goes on without those whose pads are lost.
void seats_drop_lost(Seats *seats);

// For a fresh run: a player who has been left alone becomes the first.
void seats_renumber(Seats *seats);

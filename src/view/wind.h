// The streaks that show moving air.
#pragma once

#include "figure.h"

Painter paint_wind;

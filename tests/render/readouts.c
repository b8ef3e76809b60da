#include "desk.h"

#define CARTS                                                                                      \
    "boundary=open | x=0 y=0 vx=8 mass=1 name=cart color=#ff8700 | x=5 y=0 mass=3 name=truck"
#define CROSSING "boundary=open | x=-5 y=0 vx=4 mass=1 | x=0 y=-2 vy=2 mass=3"
#define TINY                                                                                       \
    "boundary=open timescale=1e5 | x=0 y=0 vx=1.23456e-5 vy=1.23456e-6 mass=1.23456 "              \
    "| x=3 y=0 vx=-9.87654e-5 mass=9.87654"

#define WEDGE                                                                                      \
    "boundary=open | x=-3 y=0 vx=1 radius=0.5 | x=0 y=0.5 radius=0.5 | x=0 y=-0.5 radius=0.5"

/* A uniform grid that finds the pieces near a place. It is made once, as they never move. */
#ifndef CAROM_PHYSICS_MODEL_PIECE_GRID_H
#define CAROM_PHYSICS_MODEL_PIECE_GRID_H

#include "base/walk.h"
#include "physics/model/piece.h"
#include "physics/model/rules.h"

typedef struct {
    Piece *pieces;
    uint32_t count;
    Bounds bounds;    /* of all the pieces */
    double cell_size; /* m */
    double margin; /* m; a small disk is only in the cell of its centre, and this covers the rest */
    uint32_t columns, rows;
    uint32_t *starts;  /* of each cell's entries, and then their end */
    uint32_t *entries; /* pieces */
    uint32_t entry_count;
} PieceGrid;

/* Gets some pieces. One may come more than once. Add `shift`, whole periods, to their places. */
typedef void PieceVisit(void *context, const uint32_t *pieces, size_t count, Vec2 shift);

/* Sorts the grid's pieces into cells. */
void piece_grid_index(PieceGrid *grid);

void piece_grid_walk(PieceGrid *grid, Walk *walk);

/* Visits every piece that may reach into `area`. */
void piece_grid_search(const PieceGrid *grid, const Rules *rules, Bounds area, PieceVisit *visit,
                       void *context);

#endif

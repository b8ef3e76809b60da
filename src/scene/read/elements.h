/* The masses that a file of atoms leaves unsaid. */
#ifndef CAROM_SCENE_READ_ELEMENTS_H
#define CAROM_SCENE_READ_ELEMENTS_H

/* In atomic mass units, of a symbol from H to Pu; 0 for any other word. */
double elements_weight(const char *symbol);

#endif

// The numbers or bullets that start the lines of a typed list.
#ifndef MEMORY_BULLETS_H
#define MEMORY_BULLETS_H

// Blanks them out, if the text is such a list: "1. dog = le chien" has the card
// "dog". Numbers must count up, since "1. Mai" may be a card.
void bulletsRemove(char *text);

#endif

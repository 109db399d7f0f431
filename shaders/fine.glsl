// For dice at rest, and for all dice on a GPU: numerals are engraved, and a finish may look into the die.
#define FINE

// An enum is an int unless the compiler is told otherwise, and a library cannot give it flags. On
// an 8-bit chip, `typedef enum SIMON_SMALL {...}` halves the code that handles one.
#ifndef SIMON_ENUMS_H
#define SIMON_ENUMS_H

#ifdef __AVR__
#define SIMON_SMALL __attribute__((packed))
#else
#define SIMON_SMALL
#endif

#endif

// A board that the library has not met. It plays, and has nowhere to keep its records.
#include "any.h"

#define SIMON_BOARD_IS_UNKNOWN

namespace simon_arduino
{

using Board = AnyBoard;

} // namespace simon_arduino

// The short menu that `tuppence` alone opens.
#ifndef CLI_MENU_H
#define CLI_MENU_H

#include "base/fault.h"

tp_status cli_menu(tp_fault *fault);

#endif

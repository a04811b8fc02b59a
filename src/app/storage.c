#include "app/storage.h"

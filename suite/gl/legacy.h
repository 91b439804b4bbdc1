#pragma once
#include "suite/gl/khronos.h"

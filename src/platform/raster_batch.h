/* Rasterises a whole sheet on every core, since nothing can be shown until it is done. Each
 * surface comes back ready for an atlas: with a border of one pixel that repeats its edge, and
 * with clear pixels coloured like their neighbours, so that filtering adds no seam or fringe. */
#ifndef PLATFORM_RASTER_BATCH_H
#define PLATFORM_RASTER_BATCH_H

#include "platform/picture_file.h"

enum { RASTER_BORDER = 1 };

/* Fills one raster for each picture. On failure, free the surfaces that are not NULL. */
bool rasterise_sheet(const Assets *assets, const Sheet *sheet, float density, Raster *rasters);

#endif

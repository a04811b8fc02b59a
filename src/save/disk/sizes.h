/* The sizes of the text buffers that the storage fills in for its caller. */
#ifndef SAVE_DISK_SIZES_H
#define SAVE_DISK_SIZES_H

enum { STORAGE_PATH_SIZE = 4096, STORAGE_MESSAGE_SIZE = 200 };

#endif

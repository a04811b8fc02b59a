/* Sentences for the player about the data folder, queued by either thread. */
#ifndef SAVE_DISK_MESSAGES_H
#define SAVE_DISK_MESSAGES_H

#include "save/formats/document.h"
#include <SDL.h>

enum { MAX_MESSAGES = 32, MESSAGE_SIZE = 200 };

typedef struct Messages {
    SDL_mutex *mutex;
    char texts[MAX_MESSAGES][MESSAGE_SIZE];
    int first, count;
} Messages;

void messages_init(Messages *messages);
void messages_free(Messages *messages);

/* The message is dropped if the queue is full. */
__attribute__((format(printf, 2, 3))) void messages_add(Messages *messages, const char *format,
                                                        ...);

/* Adds a message for each problem found in the file `name`. */
void messages_add_report(Messages *messages, const char *name, const Report *report);

bool messages_take(Messages *messages, char text[MESSAGE_SIZE]);

#endif

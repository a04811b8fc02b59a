#include "save/disk/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void messages_init(Messages *messages) {
    *messages = (Messages){.mutex = SDL_CreateMutex()};
}

void messages_free(Messages *messages) {
    SDL_DestroyMutex(messages->mutex);
}

void messages_add(Messages *messages, const char *format, ...) {
    SDL_LockMutex(messages->mutex);
    if (messages->count < MAX_MESSAGES) {
        char *text = messages->texts[(messages->first + messages->count++) % MAX_MESSAGES];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text, MESSAGE_SIZE, format, arguments);
        va_end(arguments);
    }
    SDL_UnlockMutex(messages->mutex);
}

void messages_add_report(Messages *messages, const char *name, const Report *report) {
    if (report->newer) {
        messages_add(messages, "%s is from a newer version of the game, so it is left alone.",
                     name);
    }
    for (int i = 0; i < report->count; i++) {
        const Problem *problem = &report->problems[i];
        if (problem->line > 0) {
            messages_add(messages, "%s, line %d: %s.", name, problem->line, problem->message);
        } else {
            messages_add(messages, "%s: %s.", name, problem->message);
        }
    }
}

bool messages_take(Messages *messages, char text[MESSAGE_SIZE]) {
    SDL_LockMutex(messages->mutex);
    bool any = messages->count > 0;
    if (any) {
        memcpy(text, messages->texts[messages->first], MESSAGE_SIZE);
        messages->first = (messages->first + 1) % MAX_MESSAGES;
        messages->count--;
    }
    SDL_UnlockMutex(messages->mutex);
    return any;
}

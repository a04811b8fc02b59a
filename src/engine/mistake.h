/* An assert for a programmer's mistake whose message needs a name in it. */
#ifndef ENGINE_MISTAKE_H
#define ENGINE_MISTAKE_H

/* Prints a line on standard error, and aborts so that a debugger shows the caller. */
__attribute__((format(printf, 1, 2))) _Noreturn void abort_at_mistake(const char *format, ...);

#endif

/* Counts the allocations of every thread, by standing in for glibc's allocator or by asking
 * AddressSanitizer's. */
#include "scratch.h"

#include <stdatomic.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

static atomic_int allocations;

#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void __sanitizer_malloc_hook(const volatile void *block, size_t size) {
    (void)block, (void)size;
    allocations++;
}
#elif defined(__GLIBC__)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    allocations++;
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    allocations++;
    return __libc_realloc(ptr, size);
}
#else
#define CANNOT_COUNT
#endif

/* A sanitizer allocates as a thread starts. Settling saves on this thread, so it proves nothing. */
static void wait_for_the_saving_thread(Copy *copy) {
    set_volume(copy, 0);
    while (access("settings.txt", F_OK) != 0) {
        sleep_microseconds(1000);
    }
}

static void saving_during_play_allocates_nothing(void) {
    Copy copy = copy_open();
    wait_for_the_saving_thread(&copy);
    start_classic(&copy);
    settle(&copy);
    CHECK(allocations > 0);
    allocations = 0;
    for (int second = 1; second <= 50; second++) {
        play_until(&copy, second * 60);
        set_volume(&copy, second);
        add_record(&copy, 0, second);
        settle(&copy);
    }
    CHECK_EQUAL(allocations, 0);
    copy_close(&copy);
    CHECK_CONTAINS(contents("continue.txt").text, "3000 wait\n");
}

int main(void) {
#ifdef CANNOT_COUNT
    return TEST_SKIPPED;
#endif
    RUN_IN_SCRATCH(saving_during_play_allocates_nothing);
}
